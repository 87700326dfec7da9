## The Workshop

guide-workshop-title = { workshop-title }
guide-workshop-about = Um guia para quem cria: faça seus próprios itens, inimigos, áreas e ofertas para o Vale.
guide-workshop-intro = { $valley } é feito de pacotes: arquivos que listam seus itens, inimigos, áreas e ofertas. A Oficina edita os seus pacotes dentro do jogo, sem programar. O formato do arquivo e todos os campos estão em { $format }.
guide-workshop-open = Como abrir a Oficina
guide-workshop-open-text =
    Ligue o “{ setting-creator-mode }” nas { $settings }. A Oficina passa a aparecer na tela inicial e no mapa do Vale. Seus pacotes valem no jogo com o modo ligado ou desligado.

    O botão do alto mostra o pacote listado e passa para o próximo; o sinal de mais ao lado cria um pacote. O “{ workshop-base }” é o do jogo, e é só para leitura: salvar uma entrada dele põe no seu pacote uma cópia, que fica no lugar dela. Exclua a cópia para ter a original de volta. Se você ainda não tem pacote, o primeiro salvamento cria `my-pack.json`.
guide-workshop-editors = Os editores
guide-workshop-editors-text =
    Escolha um tipo de entrada à esquerda. Depois escolha uma entrada para editá-la, ou aperte “{ workshop-new }”, parta de um modelo ou de uma cópia e digite um nome. A chave, pela qual os pacotes e os comandos conhecem a entrada, acompanha o nome até você salvar.

    Cada editor é um formulário em seções, com a entrada ao lado, como os jogadores vão vê-la. Todo campo diz para que serve e qual é o seu padrão, e nada é gravado até você apertar “{ workshop-save }”. O globo ao lado de um texto o divide em um para cada idioma.
capture-workshop-level = As recompensas de um nível, com um erro ao lado de um item mal escrito, e o nível como os jogadores vão vê-lo.
guide-workshop-errors = Erros
guide-workshop-errors-text =
    Toda mudança é conferida na hora. Um campo com erro fica vermelho e diz o que espera, e a seção dele ganha um sinal de alerta. Uma entrada com erro não pode ser salva. Também não dá para excluir nem renomear uma que outra ainda usa.

    Algumas coisas são só avisos, e não impedem de salvar: um item que os jogadores não conseguem obter, uma oferta que não custa nada e uma imagem que não existe.
guide-workshop-odds = Chances
guide-workshop-odds-text = As recompensas, o saque e os inimigos de um nível são tabelas. Uma tabela tem um número de sorteios, e cada linha tem um peso. A barra e a porcentagem ao lado de uma linha são a chance dela em um sorteio, e acompanham cada mudança de peso.
guide-workshop-json = A vista em JSON
guide-workshop-json-text = “{ workshop-as-json }” mostra a seção aberta como ela fica no arquivo, e “{ workshop-edit-json }” deixa você digitar ou colar por cima. Um texto que não é JSON é recusado, com a linha e a coluna. “{ workshop-as-form }” volta ao formulário.
guide-workshop-try = Como testar um nível
guide-workshop-try-text = No editor de um nível ou de uma área, “{ workshop-try }” joga a entrada como ela está, salva ou não. Você vai como um jogador descartável, com a ferramenta mais simples que serve e equipamento mediano. Bloqueios, esperas e as datas do nível não impedem nada, e nada do que você ganhar ou perder é guardado.
guide-workshop-undo = Como desfazer
guide-workshop-undo-text = As setas do alto desfazem e refazem, e Ctrl+Z também desfaz. Em um editor, elas percorrem as suas mudanças naquela entrada. Na lista, revertem os últimos salvamentos e exclusões, até você sair do jogo. “{ button-cancel }” e sair do jogo perguntam antes de descartar mudanças não salvas. Se o jogo fechar sem perguntar, a Oficina reabre a entrada com as suas mudanças.
guide-workshop-commands = A caixa de comandos
guide-workshop-commands-text = Aperte `/` ou `!`, ou o botão “{ workshop-command }”, e digite um comando e uma chave. Tab completa o comando, e o jogo pede a chave se você a omitir. Cada comando tem uma forma em inglês e outra em espanhol, e as duas funcionam em qualquer idioma, com ou sem o `!`. Os outros tipos não têm comando: abra-os pela lista.
guide-workshop-command-create = { $kind }: cria com uma chave nova
guide-workshop-command-edit = { $kind }: abre pela chave
guide-workshop-command-level = { $kind }: dê a chave da área e um número para abrir ou criar esse nível. Sem número, cria o próximo.
guide-workshop-example = Exemplo: uma pedreira
guide-workshop-example-text = O jeito mais rápido de ter uma mina é o modelo “{ workshop-template-mine }”. Este exemplo faz uma do zero, com comandos: cria uma picareta, um inimigo, uma mina com um nível e uma oferta. Siga a ordem, porque uma entrada só pode citar o que já foi salvo, e aperte “{ workshop-save }” no fim de cada passo.
guide-workshop-name-item = Picareta de Ardósia
guide-workshop-name-mob = Besouro de Ardósia
guide-workshop-name-area = A Pedreira
guide-workshop-step-item = A picareta
guide-workshop-step-item-text = Digite { $command } na caixa de comandos e preencha estes campos. O aviso de que ainda não dá para obtê-la fica até o último passo.
guide-workshop-step-mob = O inimigo
guide-workshop-step-mob-text = Digite { $command }. Ele não precisa de saque.
guide-workshop-step-area = A mina
guide-workshop-step-area-text = Digite { $command }. O tipo de uma área define o jogo e o cenário dela.
guide-workshop-step-level = O primeiro nível
guide-workshop-step-level-text = Digite { $command }. Ele começa pedindo qualquer picareta: peça uma melhor.
guide-workshop-paste-rewards = Daria para preencher as tabelas linha por linha, mas colar é mais rápido. Abra “{ workshop-section-rewards }”, aperte “{ workshop-as-json }” e “{ workshop-edit-json }” e troque o texto por este:
guide-workshop-paste-mobs = Faça o mesmo em “{ workshop-section-mobs }”:
guide-workshop-paste-then = De volta ao formulário, as recompensas mostram { $stone } para a pedra e { $acorns } para as bolotas, que no arquivo se chamam `coins`. Aperte “{ workshop-try }” antes de salvar.
guide-workshop-step-offer = A oferta
guide-workshop-step-offer-text = Digite { $command }. Uma oferta pode ter a mesma chave do seu item.
guide-workshop-example-end = Agora a pedreira está no mapa do Vale, em “{ valley-further }”, e a picareta, na loja.
guide-workshop-files = Onde ficam os pacotes
guide-workshop-files-text = Cada pacote é um arquivo JSON em `packs/`, dentro da pasta do seu perfil (veja { $folder }). Você pode editá-lo ali com o jogo aberto: ele é lido de novo quando você entra no Vale ou na Oficina.
guide-workshop-files-order = Os pacotes são aplicados sobre o pacote base na ordem dos nomes dos arquivos. Se a chave for a mesma, vale a última entrada, e é ela que a Oficina edita. Um pacote só pode citar as próprias entradas e as dos que vêm antes.
guide-workshop-files-broken = Um pacote com erro é ignorado, com um aviso, e os outros continuam funcionando.
guide-workshop-files-removed = A lixeira acima da lista remove um pacote inteiro. Os itens dele ficam no seu jogo salvo, sem uso, e voltam junto com ele.
guide-workshop-files-pictures = Para usar uma imagem sua, solte um arquivo PNG no jogo com a entrada aberta: ela vai para dentro do pacote. Nada é baixado.
guide-workshop-files-share = “{ workshop-share }” pede um nome se o pacote não tiver e o grava em um único arquivo, com imagens e tudo. Fora do Android, também o copia. Um amigo solta o arquivo no jogo dele, ou o copia e aperta “{ workshop-import }”, que no navegador ou no Android também deixa escolher um arquivo. Um perfil exportado também leva os seus pacotes.
guide-workshop-check = Como conferir um pacote no terminal
guide-workshop-check-text = `pack check` lista todos os erros e avisos, com a linha de cada um. O `balance-sim` é compilado do código-fonte do jogo: os bots dele vivem no Vale com o seu pacote, e ele informa a renda e o equipamento deles, o que não dá para obter e qualquer ciclo que cria algo do nada. As opções estão em { $commands }.
