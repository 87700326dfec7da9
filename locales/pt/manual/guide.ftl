# Model-written translation of ../../en/manual/guide.ftl.

guide-title = Guia do jogador
guide-about = Tudo sobre a fazenda, do primeiro matinho ao Rei Cogumelo, ao Vale e a Confusão no Rancho.
guide-tips = Dicas

## Table headings

guide-column-action = Ação
guide-column-board = Campo
guide-column-boss = Chefe
guide-column-breath-left = Fôlego restante
guide-column-button = Botão
guide-column-case = Se
guide-column-chance = Chance
guide-column-clock = Tempo
guide-column-coins = Moedas
guide-column-command = Comando
guide-column-cost = Custo
guide-column-days = Dias
guide-column-does = O que faz
guide-column-editor = Editor
guide-column-field = Campo
guide-column-form-field = Campo
guide-column-gamepad = Controle
guide-column-health = Vida
guide-column-job = Serviço
guide-column-keys = Teclado
guide-column-level = Nível
guide-column-mouse = Mouse
guide-column-plant = Planta
guide-column-rises = Sobe de nível
guide-column-section = Seção
guide-column-sections = Seções
guide-column-setting = Opção
guide-column-share = Proporção
guide-column-start = Nível inicial
guide-column-step = Etapa
guide-column-steps = Etapas
guide-column-stunned = Atordoa
guide-column-sulks = Birra
guide-column-swarm = Bando
guide-column-tab = Aba
guide-column-then = Então
guide-column-touch = Toque
guide-column-upgrade = Melhoria
guide-column-value = Valor
guide-column-wait = Espera
guide-column-warning = Aviso
guide-column-weed-health = Vida do mato
guide-column-who = Quem
guide-column-within = Termine em até
guide-column-within-boss = Em nível de chefe
guide-column-worth = Moedas por ponto de vida

## Getting started

guide-start-title = Primeiros passos
guide-start-about = Como é um dia de lida, e o que fazer com as moedas que ele rende.
guide-start-intro = O Vovô foi morar na praia e deixou a fazenda para você, com mato e tudo. Os dias de trabalho são curtos: arranque o que puder, cate as moedas e gaste no celeiro para o amanhã render mais.
guide-start-modes = Essa é a história. A tela inicial também leva ao { $arcade } e ao { $daily }, que emprestam um kit e deixam o resto por conta da sua habilidade.
guide-start-beyond = { $valley } abre depois do campo { $field }, com equipamento que ajuda na fazenda. { $ranch } fica disponível desde o começo e paga em Sementes Raras.
guide-start-homestead = Com o tempo, os seus cultivos consertam as ruínas da fazenda e abrem provas: veja { $homestead } e { $fair }. E todo modo tem o que ganhar em { $ribbons }.
guide-start-day = Um dia no campo
guide-start-day-text = Você guia um círculo por um campo de { $side }×{ $side } lotes até o fôlego acabar. No começo ele dura só { $breath }, então aproveite bem. Vale mouse, teclado, dedo ou controle: veja { $controls }.
capture-day = Um dia de lida: o círculo, as plantas e as moedas que elas soltam.
guide-start-strike = O golpe
guide-start-strike-text =
    O círculo golpeia sozinho toda planta em que encosta, de início a cada { $interval }. Ele causa { $centre } do dano normal bem no centro, e { $rim } na borda. O anel dourado marca a parte forte.

    Se você parar, o golpe cai para { $floor }, e o círculo avisa: “{ hud-move }”. Uma mexidinha já resolve.
guide-start-stomp = O pisão
guide-start-stomp-text =
    Clique, toque ou aperte uma tecla de pisão para descer a bota. Comparado ao golpe, o pisão tem { $radius } e, no começo, causa { $damage }. A força é a mesma na borda e no meio, com ou sem movimento. O que ele derruba solta { $coins }.

    Segure o botão para repetir o pisão a cada { $cooldown }.
guide-start-garden-text = Seu primeiro chefe desenterra uma lata com os legumes explosivos da Vovó. Depois disso, vale a pena parar de pisar de vez em quando: o círculo rega os canteiros, e o pisão seguinte é um Pulo, que estoura um cultivo maduro. Veja { $garden }.
guide-start-numbers = Números de dano
guide-start-numbers-text = Acertos próximos se somam num número só. Ele fica laranja e termina em “!” quando um deles é crítico.
guide-start-coins = Moedas
guide-start-coins-text = A planta arrancada espalha moedas pelo chão, e elas ainda não são suas. Passe perto e elas voam até você. As formigas roubam as que ficam dando sopa, e a noite leva o resto. Galinhas e corvos estão do seu lado: veja { $animals }.
guide-start-dusk = O anoitecer
guide-start-dusk-text = Quando o fôlego acaba, um resumo mostra o que você arrancou, ganhou e perdeu. Nenhum dia é em vão: as plantas vão somando até limpar o campo, como explica a página { $fields }. Alguns dias ainda trazem um chefe: veja { $infestations }.
capture-summary = O resumo de um dia com chefe vencido.
guide-start-barn = O celeiro
guide-start-barn-text = Entre um dia e outro você fica no celeiro, aonde chegam as cartas do Vovô e da Vovó. Aqui o relógio não corre. Escolha “{ barn-new-day }” quando quiser.
guide-start-barn-gift = A primeira melhoria, { $name }, custa { $cost }. Se os seus primeiros ganhos não derem para isso, o Vovô completa.
guide-start-barn-upgrades = Uma árvore de ferramentas, marmitas e ajudantes, paga em moedas.
guide-start-barn-garden = O plano dos canteiros e as suas lembranças. Abre quando você acha a lata da Vovó.
guide-start-barn-goals = Moedas extras por arrancar bastante de cada tipo de planta.
guide-start-barn-bank = Melhorias permanentes, pagas em Sementes Raras, e o lugar de replantar.
guide-start-leaving = Hora da pausa
guide-start-leaving-text =
    O jogo salva sozinho, e pausa quando a janela perde o foco. No navegador, pôr o celular em pé também pausa.

    Se você sair no meio do dia, vale o que fez até ali, seja encerrando pelo menu de pausa, indo à tela inicial, fechando a janela ou recarregando a página. Sair antes de o relógio começar não custa nada.
guide-start-tip-stomp = O pisão não gasta fôlego, então pise à vontade enquanto capina.
guide-start-tip-lift = Quando tiver canteiros, solte o pisão para regar e dar o Pulo. Enquanto você segura o botão, eles continuam secos.
guide-start-tip-patches = As plantas brotam em moitas. Trabalhe onde elas se amontoam, pois cada planta ao alcance leva o golpe inteiro.
guide-start-tip-sweep = Use os últimos instantes para catar moedas. As que já estão voando até você ao anoitecer estão garantidas.

## Controls

guide-controls-title = Controles
guide-controls-about = Todos os comandos de mouse, teclado, tela de toque e controle.
guide-controls-intro = Jogue com mouse, teclado, tela de toque ou controle, e troque quando quiser. Controles não funcionam no app para Android.
guide-controls-all = A fazenda e os menus
guide-controls-buttons = A pausa, as abas, a velocidade do replay, “{ barn-new-day }” e “{ barn-undo }” também têm botões na tela, para clicar ou tocar.
guide-controls-garden = A rega e o Pulo não têm botão próprio: pare de pisar para regar, e pise de novo para Pular. Veja { $garden }.
control-move = Mover o círculo
control-stomp = Dar um pisão
control-pause = Pausar
control-focus = Escolher um botão
control-press = Apertá-lo
control-back = Voltar
control-switch_tab = Mudar de aba, ou a velocidade do replay
control-new_day = Novo dia, no celeiro
control-undo = Desfazer uma compra
control-pan = Percorrer a árvore
control-zoom = Dar zoom na árvore
control-valley_game = Bater, ou segurar para puxar
control-walk = Andar
control-look = Olhar em volta
control-use_tool = Pegar ou usar uma ferramenta
control-switch_tool = Trocar de ferramenta
input-name-pointer = Ponteiro
input-name-left = Clique esquerdo
input-name-wheel = Roda
input-name-drag = Arrastar
input-name-drag_left = Arrastar no lado esquerdo
input-name-drag_right = Arrastar no lado direito
input-name-use_button = Botão redondo
input-name-tap = Tocar
input-name-second_finger = Outro dedo
input-name-pinch = Pinça
input-name-back = Botão Voltar do aparelho
input-name-KeyW = W
input-name-KeyA = A
input-name-KeyS = S
input-name-KeyD = D
input-name-KeyE = E
input-name-KeyP = P
input-name-KeyQ = Q
input-name-KeyX = X
input-name-Digits = Teclas de número
input-name-ArrowUp = Cima
input-name-ArrowLeft = Esquerda
input-name-ArrowDown = Baixo
input-name-ArrowRight = Direita
input-name-Space = { input-space }
input-name-Enter = Enter
input-name-Escape = Esc
input-name-Tab = Tab
input-name-Backspace = Backspace
input-name-Minus = `-`
input-name-Equal = `+`
input-name-left_stick = Analógico esquerdo
input-name-right_stick = Analógico direito
input-name-dpad = Direcional
input-name-south = Botão de baixo
input-name-east = Botão da direita
input-name-west = Botão da esquerda
input-name-north = Botão de cima
input-name-start = Start
input-name-left_bumper = Botão superior esquerdo
input-name-right_bumper = Botão superior direito
input-name-left_trigger = Gatilho esquerdo
input-name-right_trigger = Gatilho direito
guide-controls-valley-text =
    Os botões de pisão também batem e puxam. Na mata, esquerda defende e direita ataca, no teclado, no direcional ou nos botões da tela. Os canteiros das hortas são escolhidos e apertados como qualquer outro botão.

    Na { $workshop }, `/` ou `!` abre a caixa de comandos.
guide-controls-keys = No teclado
guide-controls-keys-position = As teclas valem pela posição, então num teclado AZERTY você se move com Z Q S D. Só o zoom e os atalhos com Ctrl (ou Cmd) seguem o caractere da tecla.
guide-controls-keys-rebind = Você pode trocar as teclas de mover e as de pisão nas { $settings }. As tabelas mostram as do começo. As setas sempre movem.
guide-controls-keys-shortcuts = Ctrl+Z também desfaz uma compra, e Shift+Tab volta uma aba.
guide-controls-keys-paste = Ctrl+V abre um replay, um perfil, um pacote ou o link de um amigo que você copiou. Soltar um arquivo na janela também o abre.
guide-controls-keys-tree = A árvore acompanha a melhoria escolhida, então não é preciso arrastá-la.
guide-controls-touch = Na tela de toque
guide-controls-touch-text =
    Arraste em qualquer lugar: o círculo segue o movimento do dedo, e sua mão não precisa tapar as plantas. Use outro dedo para dar pisões enquanto guia.

    No celeiro, o primeiro toque numa melhoria seleciona, e o segundo compra.
guide-controls-help = Ajuda dentro do jogo
guide-controls-help-text = Esqueceu alguma coisa no meio do dia? Pause e abra “{ pause-tab-help }”.

## Settings

guide-settings-title = Opções
guide-settings-about = Idioma, som, teclas, conforto e como ter várias fazendas.
guide-settings-intro = As opções ficam na tela inicial e no menu de pausa. Toda mudança vale na hora.
capture-pause-settings = As opções, no menu de pausa.
guide-settings-language = Inglês, português ou espanhol. As traduções foram escritas por um modelo de IA.
guide-settings-interface-size = Diminui ou aumenta textos e botões, de { $least } a { $most }.
guide-settings-full-screen = Ocupa a tela toda com uma janela sem bordas. Com isso desligado, no Windows e no Linux a janela abre no tamanho em que você a deixou.
guide-settings-frame-cap = Com que frequência a imagem pode ser desenhada. Um número menor poupa bateria, e “{ frame-cap-none }” acompanha a sua tela.
guide-settings-number-style = Abreviados, como `1,2 mi`, ou científicos, como `1,2e6`.
guide-settings-master-volume = O volume do jogo todo.
guide-settings-music-volume = O volume da música. Ela muda com o lugar, e fica mais tensa com as pragas, com o chefe ou perto do anoitecer.
guide-settings-effects-volume = O volume dos golpes, das moedas e dos outros sons.
guide-settings-move-keys = Pede, em sequência, uma tecla para cima, esquerda, baixo e direita. Recusa as setas, Enter, Espaço e as teclas que pisam ou pausam. A tecla que move perde a outra função, como trocar de aba.
guide-settings-first-attack = Qualquer tecla ou botão do mouse que não mova nem pause.
guide-settings-second-attack = Mais um, escolhido do mesmo jeito.
guide-settings-stomp-mode = “{ stomp-mode-hold }” dá pisões enquanto o botão está apertado. “{ stomp-mode-toggle }” começa num aperto e para no seguinte, o que descansa a mão.
guide-settings-story-speed = Dias mais lentos ou mais rápidos, de { $least } a { $most }. Não vale no Arcade, no Desafio nem nas provas da Exposição.
guide-settings-shake = O quanto a tela treme, até não tremer nada.
guide-settings-reduced-effects = Menos clarões e partículas, com as mesmas regras.
guide-settings-damage-numbers = Mostra ou esconde o dano causado, somando os acertos próximos. Mesmo escondido, um crítico mostra seu multiplicador, em laranja e com “!”.
guide-settings-field-of-view = A largura da sua visão, de { $least }° a { $most }°.
guide-settings-head-bob = Se a visão balança quando você anda.
guide-settings-centre-dot = Mostra um ponto onde você mira, o que também ajuda a firmar o olhar.
guide-settings-sensitivity = A rapidez com que você vira, de { $least } a { $most }.
guide-settings-invert = Troca olhar para cima e olhar para baixo.
guide-settings-use-mode = “{ stomp-mode-hold }” trabalha enquanto o botão está apertado. “{ stomp-mode-toggle }” começa com um toque, e para com o seguinte ou quando a etapa termina.
guide-settings-auto-tool = Ao usar algo, a ferramenta necessária vem para a mão, se você já a achou.
guide-settings-day-log = Só no Windows e no Linux, e começa desligado. Cada dia da história que você joga acrescenta uma linha a `days.jsonl`, ao lado do jogo salvo, para você entregar a quem faz o jogo, se quiser; nada é enviado a lugar nenhum.
guide-settings-creator-mode = Mostra a { $workshop }, onde você cria seu próprio conteúdo para o Vale.
guide-settings-export = Salva seu perfil e seus pacotes num só arquivo. Fora do Android, também o copia para a área de transferência.
guide-settings-import = Traz um perfil exportado. Você vê as duas fazendas antes da troca, e a sua fica como backup.
guide-settings-backups = Lista a sua fazenda como ela era antes: veja { $backups }.
guide-settings-start-over = Recomeça a história, o sítio, as fitas, o Vale e Confusão no Rancho, e guarda a fazenda antiga como backup. As opções e os pacotes não mudam. O Arcade e o Desafio também ficam, com as suas fitas.
guide-settings-saves = Para o passo a passo, veja { $move }. Para achar seu jogo salvo e os backups, veja { $files }.
guide-settings-slots =
    Dá para ter três fazendas lado a lado. Aperte o botão no canto superior esquerdo da tela inicial para trocar de fazenda ou criar outra. O jogo abre a última em que você jogou.

    Cada fazenda tem o seu progresso em todos os modos, com replays, pacotes e armário próprios. As opções vão junto na troca. Exportar, importar e recomeçar só mexem na fazenda em jogo.

## Release notes

notes-title = Novidades
notes-about = O que cada versão do jogo trouxe.
notes-version = Versão { $version }
