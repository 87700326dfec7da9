# The player guide: the page on installing, moving a farm and trouble.

guide-install-title = Instalação e ajuda
guide-install-about = Ponha o jogo no seu aparelho, leve a fazenda para outro e saiba o que fazer quando algo dá errado.
guide-install-intro =
    O jogo roda no navegador, no Windows, no Linux e no Android. A página de download mostra quais estão disponíveis e o que cada um exige. Se o seu não estiver lá, tente o navegador.

    Até agora, ele só foi testado no Linux, no navegador Chromium e numa imitação do Windows. **Não foi testado no Windows de verdade, em celular, em outros navegadores nem com uma placa de vídeo de verdade.**

## Installing

guide-install-web = { download-web }
guide-install-web-text =
    Não há nada para instalar: aperte “{ download-play }” na página de download. No celular, vire o aparelho de lado. Se o endereço do jogo começar com `https`, ele funciona sem internet depois da primeira visita, e o menu do navegador pode colocá-lo na tela inicial do aparelho, como um app.

    Sua fazenda fica guardada nesse navegador, nesse aparelho. **Limpar os dados do navegador apaga a fazenda**, e fechar uma janela anônima também. O Safari ainda a apaga depois de uma semana sem visita. O jogo pede ao navegador que a guarde e, se ele não prometer, lembra você de exportá-la de vez em quando.

    No iPhone, o app da tela inicial não enxerga a fazenda que você tem no Safari. Exporte-a no Safari e importe-a no app.
guide-install-windows = { download-windows }
guide-install-windows-text =
    O jogo é um arquivo só, sem instalador.

    1. Baixe e descompacte onde quiser.
    2. Abra o `grandpas-farm.exe`.
    3. O Windows pode mostrar um aviso, porque o jogo não tem assinatura de editor. Escolha “Mais informações” e depois “Executar assim mesmo”.

    Para remover o jogo, apague a pasta dele. Sua fazenda fica em outro lugar, e continua lá.
guide-install-linux = { download-linux }
guide-install-linux-text =
    O jogo roda direto da pasta dele.

    1. Baixe e descompacte onde quiser.
    2. Abra o `grandpas-farm`, ou digite `./grandpas-farm` num terminal aberto nessa pasta.
    3. Para colocá-lo no menu de aplicativos, execute também `./install.sh`. Não precisa de senha.

    Para remover o jogo, apague a pasta dele e, se você usou o `install.sh`, os arquivos que ele listou. Sua fazenda fica.
guide-install-android = { download-android }
guide-install-android-text =
    O jogo vem da página de download, e não de uma loja de apps.

    1. Baixe pelo celular e abra o arquivo.
    2. Quando o celular perguntar, permita que o navegador instale apps.
    3. Conclua a instalação e abra o jogo.

    __Desinstalar o jogo ou limpar os dados dele apaga a sua fazenda__, então exporte-a antes.
guide-install-update = Como atualizar
guide-install-update-text =
    Para ver a sua versão, aperte “{ news-title }” na tela inicial. Uma fazenda antiga sempre abre num jogo mais novo.

    - __No navegador__, a versão nova é baixada sozinha, e um botão na tela inicial do jogo a oferece. Se o endereço do jogo não começar com `https`, recarregue a página.
    - __No Windows e no Linux__, baixe a versão nova e abra-a no lugar da antiga. Se você usou o `install.sh`, execute o novo.
    - __No Android__, instale o arquivo novo por cima do jogo antigo. Se um dos dois tiver `debug` no nome, é uma versão de teste: exporte a fazenda antes, porque o celular pode exigir que você desinstale.

    Depois de uma atualização, a tela “{ news-title }” se abre uma vez para mostrar as principais mudanças.

## Moving a farm

guide-install-move = Como levar a fazenda para outro aparelho
guide-install-move-text =
    Não existe conta, e a fazenda não viaja sozinha. Você pode levá-la de qualquer aparelho para qualquer outro, com recordes, replays e pacotes.

    1. No aparelho antigo, abra [as opções](guide/settings) e aperte “{ profile-export }”. O computador salva um arquivo e mostra onde, e o navegador o baixa. No Android, o jogo pergunta onde salvá-lo.
    2. Mande o arquivo, ou o texto inteiro, para o aparelho novo. O arquivo é mais seguro, porque alguns apps de conversa alteram o texto.
    3. No navegador ou no Android, aperte “{ profile-import }” nas opções e depois “{ bring-in-file }” ou “{ bring-in-paste }”. No Windows ou no Linux, solte o arquivo na janela do jogo, ou copie o texto e aperte “{ profile-import }”.
    4. O jogo mostra as duas fazendas. Aperte “{ import-confirm }”.

    A fazenda que chega **fica no lugar da que está aberta**, e esta vira um backup. Se a importação falhar, a sua fica como estava. Para jogar com as duas, comece antes uma fazenda vazia e importe nela: veja { $farms }. A exportação leva só a fazenda em jogo.

## Backups

guide-install-backups = Como voltar a um backup
guide-install-backups-kept = { $count ->
    [0] O jogo guarda backups dos seus últimos { $n } dias da história.
    [one] O jogo guarda um backup do seu último dia da história.
   *[other] O jogo guarda backups dos seus últimos { $n } dias da história.
} Ele também faz um antes de você replantar, importar, restaurar ou recomeçar. Esses ficam até você apagá-los, na lixeira ao lado de cada um.
guide-install-backups-text =
    Aperte “{ backups-title }” nas opções e depois “{ backup-restore }” ao lado do que você quer. O jogo mostra as duas fazendas antes de mudar qualquer coisa.

    Suas opções e seus pacotes ficam. Todo o resto volta atrás, inclusive os recordes do Arcade, menos o Desafio. Só um backup chamado “{ backup-before-import }” faz o Desafio voltar também.
capture-backups = Os backups, do mais novo ao mais antigo.

## Trouble

guide-install-trouble = Quando algo dá errado
guide-install-start = O jogo não abre
guide-install-start-text =
    Primeiro, confira se o seu aparelho tem o que a página de download pede.

    - __No navegador__, verifique a conexão e recarregue. Se não resolver, atualize o navegador, ligue a aceleração gráfica dele ou tente outro.
    - __No Windows__, atualize o driver de vídeo.
    - __No Linux__, instale o driver de vídeo Vulkan do seu sistema e, se a área de trabalho usa Wayland, o XWayland. Abra o jogo por um terminal para ver do que ele reclama.
    - __No Android__, tente jogar pelo navegador do celular.
guide-install-crash = O jogo parou sozinho
guide-install-crash-text =
    Quando não consegue continuar, o jogo tenta salvar a sua fazenda, com o dia da história até ali, e deixa um relatório. Envie-o a quem lhe deu o jogo.

    - __No navegador__, aperte “{ download-web-report }” e depois “{ download-web-restart }”. Se o navegador só perder a imagem, o jogo abre de novo sozinho.
    - __No Windows e no Linux__, o relatório é o `crash.txt`, na pasta da sua primeira fazenda. Uma mensagem avisa na hora, ou então na próxima vez que o jogo abrir.
    - __No Android__, ao abrir de novo, o jogo mostra “{ notice-crashed-title }”. Aperte “{ profile-export }” ali para salvar o relatório.
guide-install-sound = Não sai som
guide-install-sound-text =
    Quando não encontra uma saída de som, o jogo segue em silêncio.

    - Confira “{ setting-master-volume }”, “{ setting-music-volume }” e “{ setting-effects-volume }” nas opções, e também o volume do aparelho.
    - O navegador fica mudo até você clicar, tocar ou apertar uma tecla no jogo. Veja também se a aba não está silenciada.
    - O som acompanha quando você liga ou tira o fone. Se não acompanhar, passe para outra janela ou outro app e volte.
guide-install-slow = O jogo está lento
guide-install-slow-text =
    Quanto maior a imagem, mais trabalho dá desenhá-la, então comece por aí.

    - Desligue “{ setting-full-screen }” e diminua a janela.
    - Ligue “{ setting-reduced-effects }”.
    - No navegador, feche as outras abas e veja se a aceleração gráfica está ligada.

    Se a imagem flui bem e só os dias da história se arrastam, confira “{ setting-story-speed }”. Um menu em que você não mexe fica parado de propósito, para poupar energia.
guide-install-damaged = O jogo salvo está danificado
guide-install-damaged-text = O jogo carrega sozinho o último backup válido e avisa: “{ notice-recovered-title }”. Se não houver nenhum, mostra “{ notice-unrecovered-title }” e começa uma fazenda nova. Aí você pode importar uma que tenha exportado antes.
guide-install-newer = O jogo salvo é de uma versão mais nova
guide-install-newer-text = “{ notice-newer-title }” quer dizer que esta fazenda já foi jogada numa versão posterior. Nada se perdeu: baixe a versão mais nova e continue. Até lá, dá para escolher “{ notice-play-unsaved }”, mas nada do que você fizer fica guardado. Uma fazenda exportada de uma versão posterior também precisa esperar a atualização.
guide-install-open = Sua fazenda já está aberta
guide-install-open-text = Só uma cópia do jogo por vez pode salvar uma fazenda. Se aparecer “{ notice-in-use-title }”, ela está em outra janela ou em outra aba do navegador. Volte para lá, ou feche as duas e abra de novo. Não é preciso apagar nada, nem depois de um travamento.
guide-install-unsaved = O jogo não consegue salvar
guide-install-unsaved-text = Se aparecer “{ notice-disk-full-title }”, “{ notice-storage-full-title }” ou “{ notice-unsaved-title }”, o que já foi salvo está seguro. **Deixe o jogo aberto** e libere espaço: ele tenta de novo sozinho. No navegador, apagar backups antigos ou pacotes abre espaço. Se não resolver, exporte a fazenda antes de sair.

## Files

guide-install-files = Onde a sua fazenda fica guardada
guide-column-device = Onde você joga
guide-column-kept = Onde ela fica
guide-install-files-web = Dentro do navegador, sem pasta para abrir.
guide-install-files-windows = Em `%APPDATA%\grandpas-farm`. Cole isso na barra de endereços do Explorador de Arquivos.
guide-install-files-linux = Normalmente em `~/.local/share/grandpas-farm`.
guide-install-files-android = Dentro do app, sem pasta para abrir.
guide-install-files-text = Essa pasta guarda a primeira fazenda, e as outras ficam dentro dela, em `slots`. O que você exporta vai para Downloads ou, na falta dela, para Documentos ou para `exports`, na pasta da fazenda. Para a lista de todos os arquivos, veja { $folder }.
