# Model-written translation of ../../en/manual/site.ftl.

site-home-title = Manuais
site-home-about = Como jogar, o que cada melhoria faz e como o jogo é feito.
site-home-start = Começar a ler
site-home-picture = A tela inicial do jogo
site-reference-title = Referência
site-reference-about = As páginas de desenvolvimento, em inglês: comandos, formatos de arquivo e medições.
site-english-only = Somente em inglês
site-model-written = Os textos em português e espanhol são traduções escritas por um modelo de linguagem.
site-partial = Este idioma está { $share } traduzido. O resto aparece em inglês.
site-play = Jogar
site-get-the-game = Baixar o jogo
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
site-search-ignored =
    a à ao aos as com como consigo conseguir da dá das de devo do dos e é ela ele em essa esse esta está
    este eu faço faz fazer fica ficam funciona funcionam ganhar ganho há isso me meu meus minha minhas mudar mudo na
    nas no nos o onde os ou para pela pelo pode por porque posso pra preciso quais qual quando quanta
    quantas quanto quantos que quem quero são se ser serve servem seu significa sobre sua tem ter trocar troco um uma
    usar uso você
site-search-synonyms =
    frango, galo, galinha, galinhas;
    transferir, transfiro, migrar, passar, passo, levar;
    transferir, exportar;
    save, salvo, salvar, perfil, progresso;
    save, progresso, fazenda;
    perdi, sumiu, corrompido, danificado;
    custa, custam, custo, preço;
    dinheiro, grana, moeda, moedas;
    joystick, gamepad, manete, controle, controles;
    celular, telefone, tablet, android, toque;
    celular, computador, pc, dispositivo, aparelho;
    computador, pc, notebook, windows;
    configuração, configurações, ajustes, opções;
    prestígio, renascer, replantio, replantar;
    conquista, troféu, fita, fitas;
    skin, roupa, cosmético, armário;
    boss, chefão, chefe, chefes;
    inimigo, monstro, praga, pragas;
    vencer, venço, derrotar, derroto, matar;
    upgrade, melhoria, melhorias;
    pisar, pisada, pisão;
    silenciar, áudio, volume, som;
    remapear, atalho, teclas;
    reembolso, devolver, desfazer;
    resetar, reiniciar, zerar, apagar, recomeçar;
    desbloquear, desbloqueio, liberar, abrir, abre;
    baixar, download, instalar, instalo;
    mod, editor, oficina;
    placar, classificação, ranking;
    pescar, pesca, lagoa;
    enjoo, tontura, náusea, conforto;
    língua, idioma;
    avô, avó, vovô, vovó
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
diagram-crate-farm-bot = Bot do Discord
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
diagram-crate-plumbing = Texto e arquivos

diagram-frame = As etapas de um quadro, em ordem: Sense, Point, Act, Derive, Show e Draw.
diagram-frame-next = Próximo quadro
diagram-step-sense = Os dispositivos viram a intenção do jogador
diagram-step-point = A intenção aciona os controles
diagram-step-act = Comandos e ticks mudam o estado
diagram-step-derive = Progresso, idioma e layout acompanham
diagram-step-show = O estado vira imagens e som
diagram-step-draw = A interface se atualiza
