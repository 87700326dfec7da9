# Model-written translation of ../en/common.ftl.

game-title = Fazenda do Vovô
language-name = Português

number-million = { $n } mi
number-billion = { $n } bi
number-trillion = { $n } tri
number-seconds = { $n } s
number-percent = { $n }%
number-per-second = { $n }/s
number-factor = ×{ $n }
number-degrees = { $n }°
number-gain = +{ $n }
number-of = { $done } / { $total }

button-ok = OK
button-cancel = Cancelar
button-back = Voltar
button-skip = Pular
button-quit = Sair
field-number = Campo { $n }
field-and-day = Campo { $field } · Dia { $day }
field-progress = { $done } / { $total } plantas
seeds-count = { $count ->
    [0] { $n } Sementes Raras
    [one] { $n } Semente Rara
   *[other] { $n } Sementes Raras
}

title-tagline = O mato faz careta. Você tem uma enxada.
title-play = Jogar
title-continue = Continuar

notice-recovered-title = Sua fazenda está a salvo
notice-recovered = O jogo salvo estava danificado ou sumiu, então o último backup válido foi carregado.
notice-unrecovered-title = Erro ao ler o jogo salvo
notice-unrecovered = O jogo salvo está danificado e não há backup válido, então esta é uma fazenda nova.
notice-set-aside = O arquivo danificado foi guardado como { $file }
notice-newer-title = Jogo salvo em versão mais nova
notice-newer = Atualize Fazenda do Vovô para continuar. O arquivo está intacto, e nada do que você fizer agora será salvo.
notice-in-use-title = A fazenda já está aberta
notice-in-use = Outra cópia do jogo está usando este arquivo. Pode dar uma olhada, mas nada do que você fizer aqui será salvo.
notice-unavailable-title = Erro ao abrir o jogo salvo
notice-unavailable = O arquivo está intacto, e nada do que você fizer agora será salvo.
notice-disk-full-title = O disco está cheio
notice-disk-full = O que já foi salvo está seguro. Libere espaço e deixe o jogo aberto: ele salva assim que puder.
notice-unsaved-title = Não foi possível salvar
notice-unsaved = O que já foi salvo está seguro. Deixe o jogo aberto: ele salva assim que puder.
notice-exported-title = Perfil exportado
notice-exported = Está no arquivo abaixo e na área de transferência. No outro aparelho, solte o arquivo na janela do jogo ou cole o texto nela.
notice-export-failed-title = Nada foi exportado
notice-export-failed = Não foi possível gravar o arquivo.
notice-import-failed-title = Não dá para abrir isso como perfil
notice-import-failed = Nada foi alterado. Solte um perfil exportado nesta janela ou copie o texto dele e escolha Importar.
notice-import-newer = Ele vem de uma versão mais nova do jogo. Nada foi alterado.
notice-import-failed-choose = Nada foi alterado. Escolha um perfil exportado pelo jogo, ou copie todo o texto dele e cole.
notice-import-curly = Um editor ou aplicativo de conversa trocou as aspas dele. Envie como arquivo. Nada foi alterado aqui.
notice-not-replaced-title = Sua fazenda não foi substituída
notice-import-no-room = Não há espaço para guardar as duas fazendas, então a sua ficou como estava. Libere espaço ou apague backups antigos nas opções.
notice-import-unwritable = Não foi possível gravar a nova, então a sua ficou como estava.
notice-no-paste-title = Este navegador não cola aqui
notice-no-paste = Escolha um arquivo. Com teclado, Ctrl+V ou Cmd+V também funciona.
notice-storage-full-title = O armazenamento do navegador está cheio
notice-storage-full = Seu último progresso salvo está seguro. Exporte sua fazenda e apague backups antigos nas opções ou pacotes na Oficina. O jogo salva assim que puder.
notice-at-risk-title = Guarde uma cópia da sua fazenda
notice-at-risk = Este navegador não prometeu guardá-la, e o Safari a apaga depois de uma semana sem visita. Exporte de vez em quando, ou adicione o jogo à tela inicial e importe a fazenda lá.
notice-picking-title = Isso não terminou
notice-picking = O celular fechou o jogo enquanto você escolhia o arquivo. Faça de novo: se você estava salvando, o arquivo ainda está vazio.
toast-not-copied = Este navegador não copia aqui
notice-later = Depois
notice-crashed-title = O jogo parou na última vez
notice-crashed = Desculpe! Ele deixou um relatório. Se você o enviar a quem lhe deu o jogo, vai ajudar no conserto.
crash-fault = Desculpe! Algo deu errado, e o jogo precisa parar.
crash-graphics-lost = A placa de vídeo parou de responder, então o jogo precisa parar. Se acontecer de novo, atualize o driver de vídeo.
crash-no-graphics = O jogo não achou um dispositivo gráfico que possa usar. Atualize o driver de vídeo ou, no Linux, instale um para Vulkan, como o mesa-vulkan-drivers.
crash-no-display = O jogo não conseguiu abrir uma janela. No Linux, ele precisa do X11 ou do XWayland, com suas bibliotecas.
crash-saved = Sua fazenda está salva.
crash-log = Há um relatório em { $file }
notice-play-unsaved = Jogar sem salvar
toast-saved-again = Jogo salvo!
toast-reloaded = Recarregado
notice-reload-failed-title = Não deu para usar essa alteração
notice-reload-failed = Corrija o arquivo e salve de novo. Até lá, o jogo fica com a última versão boa.
toast-not-saving = Sem salvar
notice-quit-unsaved-title = Seu progresso recente não foi salvo
notice-quit-unsaved = O jogo não conseguiu salvar. Resolva isso e espere um pouco, ou exporte seu perfil, antes de sair.
notice-quit-anyway = Sair mesmo assim
