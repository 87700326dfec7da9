# Model-written translation of ../../en/manual/site.ftl.

site-home-title = Manuais
site-home-about = Como jogar, o que cada melhoria faz e como o jogo é feito.
site-home-start = Começar a ler
site-home-picture = A tela inicial do jogo
site-reference-title = Referência
site-reference-about = As páginas de desenvolvimento, em inglês: comandos, formatos de arquivo e medições.
site-english-only = Somente em inglês
site-model-written = Os textos em português e espanhol são traduções escritas por um modelo de linguagem.
site-skip = Pular para o conteúdo
site-menu = Menu
site-languages = Idioma
site-theme = Tema escuro
site-on-this-page = Nesta página
site-neighbours = Páginas anterior e seguinte
site-previous = Anterior
site-next = Próxima
site-search = Buscar
site-search-found = Resultados:
site-search-none = Nada encontrado. Tente com menos palavras.
site-search-failed = Não foi possível carregar o índice de busca.
site-tree-hint = Escolha uma melhoria para ver seus níveis. As setas também funcionam.
site-tree-more = Ver todos os níveis

diagram-tree = A árvore de melhorias. Uma corda liga cada melhoria à que vem antes dela.
diagram-flow = As telas do jogo, com uma seta para cada caminho de uma a outra.
diagram-crates = Os principais crates, com setas para os que cada um usa. Só o jogo e seu fotógrafo incluem o Bevy.
diagram-crates-engine = Inclui o Bevy
diagram-crates-tools = Ferramenta, sem Bevy
diagram-crates-libraries = Biblioteca, sem Bevy
diagram-crates-arrows = Uma seta significa “usa”. As setas que decorrem de outras foram omitidas.

diagram-crate-xtask = Compila e verifica
diagram-crate-shots = Capturas de tela
diagram-crate-balance-sim = Relatórios dos bots
diagram-crate-docs-gen = Estes manuais
diagram-crate-grandpas-farm = O jogo
diagram-crate-save = O perfil em disco
diagram-crate-bots = Jogadores virtuais
diagram-crate-i18n = Palavras
diagram-crate-art = Pixels
diagram-crate-synth = Som
diagram-crate-replay = Dias gravados
diagram-crate-weeding = Regras da fazenda
diagram-crate-valley = Regras do Vale
diagram-crate-ranch = Regras do Rancho
diagram-crate-diorama = Triângulos
diagram-crate-content = Arquivos embutidos

diagram-frame = As etapas de um quadro, em ordem: Sense, Point, Act, Derive, Show e Draw.
diagram-frame-next = Próximo quadro
diagram-step-sense = Os dispositivos viram a intenção do jogador
diagram-step-point = A intenção aciona os controles
diagram-step-act = Comandos e ticks mudam o estado
diagram-step-derive = Progresso, idioma e layout acompanham
diagram-step-show = O estado vira imagens e som
diagram-step-draw = A interface se atualiza
