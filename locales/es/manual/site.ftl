# Model-written translation of ../../en/manual/site.ftl.

site-home-title = Manuales
site-home-about = Cómo jugar, qué hace cada mejora y cómo está hecho el juego.
site-home-start = Empezar a leer
site-home-picture = La pantalla de inicio del juego
site-reference-title = Referencia
site-reference-about = Las páginas de desarrollo, en inglés: comandos, formatos de archivo y mediciones.
site-english-only = Solo en inglés
site-model-written = Los textos en portugués y español son traducciones escritas por un modelo de lenguaje.
site-partial = Este idioma está traducido en un { $share }. El resto se muestra en inglés.
site-play = Jugar
site-get-the-game = Descargar el juego
site-skip = Saltar al contenido
site-menu = Menú
site-languages = Idioma
site-theme = Tema oscuro
site-on-this-page = En esta página
site-neighbours = Páginas anterior y siguiente
site-previous = Anterior
site-next = Siguiente
site-search = Buscar
site-search-found = Resultados:
site-search-none = No se encontró nada. Prueba con menos palabras.
site-search-failed = No se pudo cargar el índice de búsqueda.
site-search-ignored =
    a al cambiar cambio cómo con conseguir consigo cuál cuáles cuándo cuánta cuántas cuánto cuántos de debo del
    dónde el en es esa ese esta está están este esto funciona funcionan ganar gano hace hacen hacer hago
    hay la las le lo los me mi mis necesito o obtener para por porque puede puedo qué quién quiero se ser
    significa sirve sirven sobre son su sus tiene tu tus un una usar uso y yo
site-search-synonyms =
    pollo, gallo, gallina, gallinas;
    transferir, transfiero, migrar, pasar, paso, llevar;
    transferir, exportar;
    partida, guardado, perfil, progreso;
    partida, progreso, granja;
    perdí, corrupta, dañada;
    cuesta, cuestan, costo, coste, precio;
    dinero, plata, moneda, monedas;
    mando, joystick, gamepad, control, controles;
    celular, móvil, teléfono, tableta, android, táctil;
    celular, móvil, computadora, pc, dispositivo;
    computadora, ordenador, pc, laptop, windows;
    configuración, opciones, ajustes;
    prestigio, renacer, resembrar, replantar;
    logro, trofeo, cinta, cintas;
    skin, ropa, cosmético, ropero;
    boss, jefe, jefes;
    enemigo, monstruo, intruso, intrusos;
    vencer, venzo, derrotar, derroto, matar;
    azada, azadón;
    seta, champiñón, hongo, hongos;
    espantapájaros, espantajo;
    pisar, pisada, pisotón;
    silenciar, audio, volumen, sonido;
    reasignar, atajo, teclas;
    reembolso, devolver, deshacer;
    resetear, borrar, reiniciar;
    desbloquear, desbloqueo, abrir, abre;
    descargar, bajar, instalar, instalo;
    mod, editor, taller;
    clasificación, ranking;
    pescar, pesca, laguna;
    mareo, náusea, comodidad;
    lengua, idioma
site-tree-hint = Elige una mejora para ver sus niveles. Las flechas también sirven.
site-tree-more = Ver todos los niveles

diagram-tree = El árbol de mejoras. Una cuerda une cada mejora con la que va antes.
diagram-flow = Las pantallas del juego, con una flecha por cada camino de una a otra.
diagram-crates = Los principales crates, con flechas hacia los que usa cada uno. Solo el juego y su fotógrafo incluyen Bevy.
diagram-crates-engine = Incluye Bevy
diagram-crates-tools = Herramienta, sin Bevy
diagram-crates-libraries = Biblioteca, sin Bevy
diagram-crates-arrows = Una flecha significa “usa”. Se omiten las flechas que se deducen de otras.

diagram-crate-xtask = Compila y verifica
diagram-crate-farm-bot = Bot de Discord
diagram-crate-shots = Capturas
diagram-crate-balance-sim = Informes de bots
diagram-crate-docs-gen = Estos manuales
diagram-crate-grandpas-farm = El juego
diagram-crate-save = El perfil en disco
diagram-crate-bots = Jugadores virtuales
diagram-crate-i18n = Palabras
diagram-crate-art = Píxeles
diagram-crate-synth = Sonido
diagram-crate-replay = Días grabados
diagram-crate-weeding = Reglas de la granja
diagram-crate-valley = Reglas del Valle
diagram-crate-ranch = Reglas del Rancho
diagram-crate-diorama = Triángulos
diagram-crate-content = Archivos incluidos
diagram-crate-plumbing = Texto y archivos

diagram-frame = Los pasos de un fotograma, en orden: Sense, Point, Act, Derive, Show y Draw.
diagram-frame-next = Siguiente fotograma
diagram-step-sense = Los dispositivos dan la intención del jugador
diagram-step-point = La intención presiona los controles
diagram-step-act = Pulsaciones y ticks cambian el estado
diagram-step-derive = Progreso, idioma y diseño se ajustan
diagram-step-show = El estado se vuelve imágenes y sonido
diagram-step-draw = La interfaz se pone al día
