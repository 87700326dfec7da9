# Model-written translation of ../../en/manual/technical.ftl.

technical-title = Manual técnico
technical-about = Como o jogo é construído, salvo, diagramado, testado e distribuído, com todas as fórmulas.

## Títulos de colunas

technical-column-case = Caso
technical-column-check = Verificação
technical-column-choice = Escolha
technical-column-contents = Conteúdo
technical-column-crate = Crate
technical-column-data-folder = Pasta de dados
technical-column-fails = Falha quando
technical-column-formula = Fórmula
technical-column-holds = O que verifica
technical-column-id = Id
technical-column-in-backups = Em `backups/`
technical-column-in-intent = Em `Intent`
technical-column-in-source = Em `game/src`
technical-column-invariant = Invariante
technical-column-job = Função
technical-column-kept = Ficam guardados
technical-column-key = Chave
technical-column-kit-level = Nível no kit
technical-column-leads-to = Leva a
technical-column-least = Mínimo
technical-column-made = Criado
technical-column-meaning = Significado
technical-column-most = Máximo
technical-column-name = Nome
technical-column-overlay = Sobreposição
technical-column-path = Caminho
technical-column-profile = Perfil
technical-column-response = O que o jogo faz, além de avisar
technical-column-screen = Tela
technical-column-settings = Configuração
technical-column-shows = Mostra
technical-column-system = Sistema
technical-column-type = Tipo
technical-column-upgrade = Melhoria
technical-column-used-by = Usado por

## Arquitetura

technical-architecture-title = Arquitetura
technical-architecture-about = Os crates, o que cada um garante e a ordem de um quadro.
technical-architecture-intro =
    O jogo é um workspace Rust. As regras não sabem nada do motor, e um aplicativo Bevy lhes passa as entradas e
    mostra o que acontece. Para mexer no código, comece pelo mapa de módulos em { $contributing }.
technical-architecture-crates = Os crates
technical-crate-weeding = As regras e o balanceamento
technical-invariant-weeding = Sem motor, relógio, arquivo nem tela
technical-crate-valley = Os pacotes, as regras e os jogos do Vale, e os rascunhos da Oficina
technical-invariant-valley = O jogador, a hora e os dados são argumentos, e uma recusa não muda nada.
technical-crate-ranch = As fases e as regras de Confusão no Rancho
technical-invariant-ranch = Um `Level` só existe depois de conferido
technical-crate-diorama = Transforma os sólidos e os cômodos de Confusão no Rancho em triângulos
technical-invariant-diorama = Constrói durante a execução, sem o motor
technical-crate-replay = Grava, lê e confere replays
technical-invariant-replay = Um `Replay` só existe depois de reproduzido
technical-crate-save = O perfil no disco
technical-invariant-save = Só um `Writer`, que detém a trava, salva
technical-crate-bots = Modelos de jogadores
technical-invariant-bots = Agem pelas mesmas entradas de quem joga
technical-crate-content = Arte, fontes, textos e balanceamento
technical-invariant-content = Tudo embutido no executável
technical-crate-art = Transforma SVG no atlas e nos cenários
technical-invariant-art = Desenha durante a execução, sem o motor
technical-crate-synth = Efeitos sonoros e música
technical-invariant-synth = Sintetiza durante a execução, sem o motor
technical-crate-i18n = Textos, números e datas em cada idioma
technical-invariant-i18n = Formata durante a execução, sem o motor
technical-crate-overrides = `--locales`, `--art` e `--tuning`
technical-invariant-overrides = Uma edição é conferida por inteiro antes de ser usada
technical-crate-plumbing = Decodificação de texto, leitura de arquivos e “você quis dizer”
technical-invariant-plumbing = Não sabe nada do jogo
technical-crate-loopback = Serve os manuais e o jogo web durante os testes
technical-invariant-loopback = Só escuta em `127.0.0.1`
technical-crate-chromium = Controla um navegador, para os testes e a verificação dos pacotes
technical-invariant-chromium = Nenhum programa do jogador o inclui
technical-crate-canvas = Desenha figuras, painéis e sólidos, numa janela ou na memória
technical-invariant-canvas = Não sabe nada do motor
technical-crate-drawable = Empresta a janela do motor a `canvas`
technical-invariant-drawable = O único destes crates que cita o motor
technical-crate-platform = O que só o Windows, Linux, o Android ou um navegador precisam
technical-invariant-platform = Nenhum outro crate pode ter código inseguro, exceto a única chamada de `drawable`, que empresta a janela ao `canvas`.
technical-crate-game = O aplicativo e seus comandos
technical-invariant-game = Só ele e `drawable` usam o Bevy diretamente
technical-crate-farm-bot = O Vale e um ranking do Desafio, no Discord
technical-invariant-farm-bot = Nunca inclui o Bevy; seu tratador de comandos não conhece o transporte
technical-crate-shots = Captura, audita e compara as telas
technical-invariant-shots = Usa o jogo de verdade e dispensa monitor
technical-crate-docs-gen = Gera estes manuais e confere as traduções
technical-invariant-docs-gen = Nunca inclui o Bevy: lê os dados exportados pelo jogo
technical-crate-balance-sim = Joga com bots e gera relatórios
technical-invariant-balance-sim = Nunca inclui o Bevy
technical-crate-xtask = Preparação, compilação, verificações e publicação
technical-invariant-xtask = Nunca inclui o Bevy
technical-crate-packager = Faz os pacotes e a página de download
technical-invariant-packager = Um pacote só chega ao site depois de passar nas suas verificações.
technical-architecture-day = Um dia é uma função
technical-architecture-day-text =
    Um dia depende só do seu `Setup` e de um `Input` por tick, e as regras avançam { $rate } ticks por segundo em
    qualquer taxa de quadros. A matemática passa pela `libm`, e o acaso, por sequências PCG com semente, então as
    mesmas entradas dão o mesmo dia. Os replays se apoiam nisso: veja { $replays }.

    Na história, `Farm` planeja um dia e recebe de volta o `Tally` dele. Um nível do Arcade é planejado a partir do
    número, e um Desafio, a partir da data.
technical-architecture-tick = Um tick segue esta ordem: a infestação, os brotos, o ataque do jogador, a horta, as engenhocas, as galinhas, as moedas, os corvos e as formigas. Na sua vez, a horta rega, amadurece, avança as cadeias, move as pragas e cuida do escudo do chefe, que o código chama de `guard`. Um `Setup` sem `garden` pula essa etapa, como no Arcade e no Desafio.
capture-arcade-level = Um nível do Arcade em andamento: as mesmas regras de um dia da história, com outra configuração.
technical-architecture-beyond = O Vale e Confusão no Rancho
technical-architecture-valley = O conteúdo do Vale são dados: veja { $packs }. Um `Catalogue` são os pacotes, sobrepostos e conferidos, e nunca muda. Uma `Visit` o une a um `Player` em um instante e tem as operações, cada uma do tipo tudo ou nada. A Oficina edita um `Draft`, cujos formulários e erros vêm da mesma descrição do formato que `pack check` usa.
technical-architecture-ranch = Um `Job` de Confusão no Rancho é uma função, como um dia: depende só do seu `Level`, de uma semente e de um `Input` por tick. As fases e os modelos são arquivos de dados. O `diorama` os transforma em malhas, e o próprio jogo as desenha: veja { $drawing }.
technical-architecture-frame = Um quadro
technical-architecture-frame-text =
    `Update` executa os conjuntos de `app::Step` em ordem, e os dados só andam para a frente. O salvamento
    automático vem depois, em `Last`. Por fim, `graphics/drawing/` entrega os sprites e a interface ao crate `canvas`,
    que os desenha com wgpu: o jogo não usa o renderizador do Bevy.
technical-step-sense = os dispositivos viram a intenção.
technical-step-point = a intenção aciona os controles.
technical-step-act = os acionamentos e os ticks mudam o estado.
technical-step-derive = o dia é contabilizado, e o idioma e o layout se ajustam.
technical-step-show = estado e eventos viram sprites e som, posicionados entre os dois últimos ticks.
technical-step-draw = os vínculos da interface são executados.

## Telas

technical-screens-title = Telas
technical-screens-about = Todas as telas e sobreposições, e os caminhos entre elas.
technical-screens-intro =
    Dois estados dizem onde se está no jogo: `Screen`, que ocupa a janela, e `Overlay`, que se abre por cima dela.
technical-screens-flow = De uma tela a outra
screen-title = Tela inicial
screen-day = Dia
screen-summary = Resumo
screen-barn = Celeiro
screen-ending = Final
screen-arcade = Arcade
screen-daily = Desafio
screen-results = Resultado
screen-valley = Vale
screen-expedition = Expedição
screen-workshop = Oficina
screen-ranch = Rancho
screen-job = Serviço
screen-homestead = Sítio
screen-evening = Entardecer
technical-screen-title = A entrada de cada modo
technical-screen-day = O campo: um dia da história, um nível do Arcade, um Desafio, uma prova, a grande final ou um replay
technical-screen-summary = O que um dia da história rendeu
technical-screen-barn = As abas “{ barn-tab-upgrades }”, “{ barn-tab-garden }” (depois de achada a lata), “{ barn-tab-goals }” e “{ barn-tab-bank }”
technical-screen-ending = Os totais da história, depois de vencer o Rei
technical-screen-arcade = O mapa de níveis
technical-screen-daily = O campo de hoje, o histórico e o ranking
technical-screen-results = Como foi uma partida do Arcade, do Desafio ou de uma prova
technical-screen-valley = As abas “{ valley-tab-map }”, “{ valley-tab-bag }”, “{ valley-tab-forge }”, “{ valley-tab-shop }” e “{ valley-tab-board }”
technical-screen-expedition = O jogo de uma área, as lutas e o saque
technical-screen-workshop = As entradas de um pacote, ou o editor de uma delas
technical-screen-ranch = A porta da frente e o corredor de Confusão no Rancho
technical-screen-job = Um serviço: carregamento, quadrinhos, jogo em primeira pessoa e resultado
technical-screen-homestead = As abas “{ homestead-tab-mending }”, “{ homestead-tab-fair }”, “{ homestead-tab-ribbons }”, “{ homestead-tab-almanac }” e “{ homestead-tab-statistics }”
technical-screen-evening = Parte da grande final: veja { $ending }
technical-screens-flow-text =
    Cada tela surge aos poucos, mas aceita entradas desde o primeiro quadro, então a transição não engole nada.
technical-screens-returns = Além desses caminhos, o celeiro abre o Rancho enquanto o Vovô pede, e o mapa do Vale abre a Oficina, onde “{ workshop-try }” inicia uma expedição. O sítio, o Vale, o Rancho, a Oficina e a expedição voltam para a tela que os abriu. Sair de uma prova ou da grande final leva ao sítio.
technical-screens-overlays = Sobreposições
technical-screens-overlays-text =
    Só uma sobreposição fica aberta por vez, e qualquer uma para o dia. Um diálogo que interrompe um dia fecha para
    o menu de pausa, nunca direto para o jogo.
overlay-pause = Pausa
overlay-letter = Carta
overlay-keepsake = Lembrança
overlay-replant = Replantar
overlay-rebind = Trocar botão
overlay-start_over = Recomeçar
overlay-import = Importar
overlay-bring_in = Trazer
overlay-backups = { backups-title }
overlay-news = { news-title }
overlay-replay = Replay
overlay-share = Compartilhar
overlay-notice = Aviso
overlay-question = Pergunta
overlay-typing = Digitação
overlay-slots = Fazendas
overlay-wardrobe = { wardrobe-title }
technical-overlay-pause = As abas “{ pause-tab-status }”, “{ pause-tab-help }” e “{ pause-tab-settings }”
technical-overlay-letter = Uma carta do Vovô, antes do primeiro dia, no celeiro ou no final; ou uma carta ou página do almanaque da Vovó, no celeiro
technical-overlay-keepsake = As lembranças oferecidas, das quais o jogador pega uma
technical-overlay-replant = O que se perde, mantém e ganha ao replantar
technical-overlay-rebind = O pedido de um novo botão de pisão, ou das teclas de mover
technical-overlay-start_over = A pergunta antes de uma nova história
technical-overlay-import = A fazenda atual ao lado da importada, ou de um backup
technical-overlay-bring_in = No navegador e no Android, a escolha entre “{ bring-in-file }” e “{ bring-in-paste }”, para um perfil, um replay ou um pacote
technical-overlay-backups = Os backups da fazenda, para restaurar ou apagar
technical-overlay-news = Os destaques da versão mais nova. Abre sozinha uma vez, para quem já jogava.
technical-overlay-replay = Um replay conferido, para assistir, disputar ou exportar
technical-overlay-share = As formas de compartilhar os pontos do Desafio
technical-overlay-notice = Notícias de um salvamento, uma exportação, um fechamento inesperado ou uma recusa. Abre sobre qualquer tela.
technical-overlay-question = Uma confirmação antes de perder algo: um rascunho, uma entrada, um pacote, um backup ou um serviço pela metade
technical-overlay-typing = Uma caixa de texto com sugestões, para um campo, uma busca ou um comando
technical-overlay-slots = As fazendas lado a lado, para abrir uma ou criar outra
technical-overlay-wardrobe = Os chapéus, círculos e cercas: quais estão liberados e quais estão em uso
capture-pause-status = A pausa, sobre um dia parado.
technical-screens-catalogue = O catálogo
technical-screens-catalogue-text =
    O catálogo monta cada tela e sobreposição pelo nome, como `barn-bank` ou `king`, em uma fazenda que um bot jogou
    a partir de uma semente fixa. As verificações de layout o percorrem (veja { $tests }), e as capturas destes
    manuais saem dele (veja { $shots }).

## Layout e entrada

technical-layout-title = Layout e entrada
technical-layout-about = Como um só desenho cabe em qualquer janela, e como todo dispositivo vira uma só intenção.
technical-layout-intro =
    As mesmas telas servem a um monitor e a um celular, com mouse, teclado, dedos ou controle. Os pixels desta
    página são lógicos, como os dp de um celular.
technical-layout-scaling = Escala
technical-layout-world =
    A área de jogo mede { $base } unidades do mundo. Ela é ajustada à janela, então está sempre inteira à vista, e o
    cenário preenche o resto de uma janela mais larga ou mais alta. A menor janela tem { $smallest } pixels.
technical-layout-interface =
    A interface tem escala própria: a do mundo vezes a opção “{ setting-interface-size }”, que vai de { $least } a
    { $most }. Ela só cresce enquanto sobram { $room } unidades de interface, onde toda tela cabe, e tem um piso que
    mantém o texto legível. Quando falta espaço, as telas ficam compactas e os painéis secundários cedem lugar.
technical-layout-safe-area = A área segura
technical-layout-safe-area-text =
    Controles e textos ficam longe do entalhe, dos cantos arredondados e da barra de gestos, enquanto os fundos vão
    até a borda da janela. As margens vêm de `--safe-area`, pois o jogo não as pede ao sistema. Isto imita um
    celular pequeno com entalhe à esquerda:
technical-layout-targets = Alvos de toque
technical-layout-targets-text =
    A partir do primeiro toque, todo controle mede ao menos { $size } pixels de cada lado. Fica assim até o jogo
    fechar, para que o layout não pule ao trocar de dispositivo.
technical-layout-type = A escala tipográfica
technical-layout-type-text =
    Os títulos usam a Fredoka, e o resto, a Nunito; nenhum texto é desenhado com menos de { $smallest } pixels. Todo
    texto tem um destes tamanhos, em unidades de interface:
technical-layout-intent = Dos dispositivos a uma só intenção
technical-layout-intent-text =
    A cada quadro, `game/src/services/input/` transforma todos os dispositivos em um `Intent`, e nada mais lê dispositivo
    algum. Os botões estão em { $controls }.
technical-layout-point = Ponha o círculo aqui: o mouse.
technical-layout-nudge = Mova-o este tanto: um dedo. Só o movimento conta, então pousar o dedo nunca o faz saltar.
technical-layout-steer = Mova-o nesta direção: teclas, analógico ou direcional. É aplicado a cada tick, então a taxa de quadros não importa.
technical-layout-attack = Um botão de pisão está apertado, ou foi apertado mesmo que já esteja solto.
technical-layout-look = Em primeira pessoa, vire a cabeça este tanto: o mouse, o analógico direito ou um dedo à direita.
technical-layout-fingers = Onde pousou cada dedo que está na tela, para que um segure um botão enquanto outros andam e olham.
technical-layout-mode = Definido pela tela: `Menus`, `Steering`, `Typing`, `ChoosingKey`, `Minigame` quando um jogo do Vale lê os sinais por conta própria, ou `FirstPerson` em primeira pessoa, em que `steer` anda.
technical-layout-pointer = Definido pela tela a cada quadro: o ponteiro do sistema fica visível (`Shown`), oculto (`Hidden`) ou preso (`Held`), para olhar em volta.
technical-layout-signals = O que os menus usam, em ordem: ponteiro, mudança de foco, confirmar, voltar, abas, zoom, texto colado ou arquivo solto.
technical-layout-device = O último dispositivo usado, que define as dicas.
technical-layout-order =
    No máximo um sinal capaz de mudar a tela é entregue por quadro, então cada um chega à tela que o anterior abriu.
    Pisões que continuam depois do anoitecer não apertam nada na tela seguinte. Quando a janela perde o foco, todos
    os botões são soltos e o dia é pausado.
technical-layout-typing = Com uma caixa de texto aberta, as teclas viram digitação em vez de atalhos.

## Desempenho

technical-performance-title = Desempenho
technical-performance-about = O que mantém um quadro rápido, e como medi-lo.
technical-performance-intro =
    O jogo é desenhado pensando em um aparelho fraco, onde os pixels cobertos custam muito mais que as regras. Os
    números medidos, e a máquina que os produziu, estão em { $figures }.
technical-performance-choices = O que o mantém rápido
technical-performance-backdrop = Chão, cenário e lotes são uma só imagem pronta, desenhada sem filtragem nem mistura
technical-performance-atlas = Os sprites vêm de um só atlas, recortados no contorno, em meio tamanho em uma janela pequena
technical-performance-numbers = Os números de dano são sprites, não texto
technical-performance-borders = Cada tipo de pintura tem o shader mais barato que serve: só a borda de um painel grande precisa do que calcula contornos
technical-performance-type = O texto tem só { $sizes } tamanhos, pois cada fonte em cada tamanho exige texturas próprias
technical-performance-thread = Um só passe em 2D, direto na janela, sem MSAA e com as cores misturadas em sRGB; e todos os sistemas em uma só thread
technical-performance-rest = Um menu que ninguém usa desacelera, e depois só é redesenhado quando algo muda: veja { $resting }
technical-performance-tinted = O cenário é filtrado como qualquer sprite quando seus texels não coincidem com os pixels: enquanto a janela muda de tamanho, ou quando ela é mais larga que a maior imagem pronta.
technical-performance-solids = Como o 3D é desenhado
technical-performance-solids-text = Para Confusão no Rancho, o crate `canvas` acrescenta um pequeno passe, que desenha triângulos coloridos com buffer de profundidade, antes dos sprites e da interface.
technical-performance-solids-baked = O `diorama` grava a luz e a sombra de contato nas cores dos vértices, então não há luzes, mapas de sombra nem texturas.
technical-performance-solids-culled = Uma malha fora de vista é ignorada, assim como um contorno distante. As demais são desenhadas da mais próxima à mais distante, para que o que elas escondem não precise ser pintado.
technical-performance-solids-smooth = As bordas são suavizadas com MSAA quando o adaptador gráfico oferece, exceto em um renderizador por software ou com “{ setting-reduced-effects }”.
technical-performance-measuring = Como medir
technical-performance-measuring-text = O benchmark abre uma janela de verdade, então precisa de um monitor. Ele cronometra um quadro em branco, a infestação mais cheia, uma cadeia na horta, o celeiro, a vista mais carregada de Confusão no Rancho e a Oficina rolando um pacote enorme. No Linux, também mede o tempo de processador de um dia e de uma pausa.
technical-performance-reading =
    Compare cada cena com a cena em branco da mesma execução: ela é o custo de mostrar qualquer coisa na sua
    máquina. `--breakdown` mostra para onde vai o tempo de um quadro, e `--days`, se a memória cresce. Já `--screens`
    cronometra todas as telas, sem janela; { $commands }
    traz todas as opções.

## Testes

technical-tests-title = Testes
technical-tests-about = O que um só comando verifica, das leis das regras às páginas deste site.
technical-tests-intro =
    Um só comando executa todas as verificações, sem precisar de monitor. A integração contínua executa o mesmo, por
    meio de `.ci/run`. Para o que ele exige em cada sistema, veja { $needs }.
technical-tests-checks = O que ele executa
technical-tests-lints = O código não está formatado ou tem algum aviso
technical-tests-javascript = Um script do jogo web ou dos sites tem algum aviso, ou não bate com os tipos do seu JSDoc
technical-tests-cargo = Um teste de qualquer crate falha
technical-tests-scene = Uma cena jogada no aplicativo real dá errado
technical-tests-balance = Os bots, jogando com algumas sementes aleatórias, não cumprem uma meta de balanceamento: veja { $balance }
technical-tests-alone = Isso inclui as verificações das telas e dos manuais, que também têm comandos próprios:
technical-tests-audit = A auditoria acha um defeito, como texto sem tradução, cortado, sobreposto ou com menos de { $smallest } pixels: veja { $shots }
technical-tests-manuals = Os manuais gerados em `docs/` estão desatualizados
technical-tests-locales = Um texto ou uma tradução tem um erro, ou mesmo um aviso: veja { $manuals }
technical-tests-suites = Os testes dos crates
technical-tests-suites-text =
    Todo crate com lógica tem uma pasta `tests/`, e os testes dos programas rodam os executáveis de verdade. Os de
    `canvas` desenham em um dispositivo gráfico, que pode ser por software, e conferem os pixels.
technical-tests-laws = As leis das regras: ataques, animais, infestações, celeiro, história, sequências e arquivos de balanceamento inválidos
technical-tests-properties = Propriedades de dias aleatórios: as mesmas entradas dão o mesmo estado, as moedas se conservam e as plantas nunca dividem um lote
technical-tests-valley = Cada operação, sozinha e em sequências aleatórias; os erros do verificador; os jogos; os rascunhos da Oficina; e que um jogador sem nada consegue terminar o pacote base
technical-tests-ranch = Os consertos, quem apronta, o relógio e as estrelas; que ninguém atravessa paredes; e que uma fase impossível de jogar é recusada
technical-tests-diorama = Cada etapa de cada conserto tem uma aparência diferente, e os sólidos ficam virados para fora
technical-tests-regression = Partidas gravadas mantêm hash de estado, pontos, estrelas e ticks. Para incluir uma, veja { $adding }.
technical-tests-saves = Uma amostra de cada formato abre inteira, e dano, arquivo mais novo ou falha de gravação não perdem nada. Uma importação encerrada à força deixa inteiro o perfil antigo ou o novo.
technical-tests-pacing = A duração da história e a dificuldade do Arcade ficam dentro das faixas
technical-tests-assets = Todo SVG desenha algo, todo som é audível e todo texto existe em cada idioma
technical-tests-commands = Os comandos do jogo, e se `game_data.json` está em dia
technical-tests-bot = O bot, contra um simulador rigoroso do Discord, no SQLite e em um PostgreSQL que os testes iniciam
technical-tests-shots = A captura e a comparação de telas
technical-tests-site = O gerador, e o site pronto em um Chromium sem janela, comandado pelo crate `chromium`
technical-tests-smoke = O teste de fumaça
technical-tests-smoke-text =
    Ele envia eventos de janela ao aplicativo real, com relógio fixo e perfil descartável, sem monitor nem
    dispositivo gráfico. As cenas, em `game/src/harness/smoke/`, jogam cada modo, usam cada tipo de dispositivo,
    percorrem cada caminho entre as telas e enfrentam jogos salvos danificados.

    A última cena audita cada item (veja { $catalogue }) em cada idioma, em janelas que vão de um celular pequeno
    com entalhe a um monitor ultralargo. Ela não desenha nada. `--only` escolhe cenas pelo nome:

## Compilação e publicação

technical-builds-title = Compilação e publicação
technical-builds-about = Como gerar o executável, este site e as imagens para lojas.
technical-builds-intro = Um só comando no Linux faz os pacotes para Linux, Windows, Android e web, e os publica com uma página de download e estes manuais. Os passos, os tamanhos e o que não foi testado estão em { $release }.
technical-builds-profiles = Perfis do Cargo
technical-builds-dev = Sem informações de depuração. O jogo e as dependências usam `opt-level = 1`, estas sem verificações de depuração. Regras, bots, arte e som usam `opt-level = 3`. As dependências que fazem pouco em um quadro, e o bot do Discord, não são otimizados.
technical-builds-xtask = Sem otimização, e separado do que ele compila, porque o Windows não substitui um programa em execução
technical-builds-itself = O próprio programa `xtask`
technical-builds-release = O padrão do Cargo, sem os símbolos
technical-builds-slim = Otimizado para tamanho como uma só unidade, e um pânico encerra o programa. A arte e o som mantêm `opt-level = 3`.
technical-builds-profiles-text =
    `dev` é otimizado porque as pessoas jogam nele, os testes rodam campanhas inteiras, e a arte e o som são gerados
    ao iniciar. Os perfis são medidos em { $figures }.
technical-builds-selection = Uma só seleção de pacotes
technical-builds-selection-text =
    O Cargo resolve as features a partir dos pacotes e alvos selecionados, e um resultado diferente recompila o
    motor. Por isso o `xtask` sempre passa `--workspace --locked` e um tipo de alvo que traz as dependências de
    desenvolvimento. Um simples `cargo build` ou `cargo run` do jogo pode compilar o motor de novo. As features do
    próprio motor estão em { $features }.
technical-builds-executable = O executável
technical-builds-executable-text =
    Isso põe um `grandpas-farm` otimizado na pasta `bin` do Cargo. Ele não precisa de nenhum arquivo ao lado, e
    `grandpas-farm licences` imprime as licenças que devem acompanhar uma cópia.
technical-builds-site = O site dos manuais
technical-builds-site-text =
    O site fica em `dist/manual`. São só arquivos: abra direto da pasta ou copie a pasta para qualquer hospedagem
    estática.
technical-builds-store = Imagens para lojas
technical-builds-store-text =
    Isso deixa em `dist/store` um ícone e, em cada idioma, uma imagem de destaque e capturas de tela. Nada é
    enviado. Veja { $shots }. A capa do itch.io e as novidades para as lojas são feitas no lançamento, em `dist/stores`.
