# Model-written translation of ../../en/manual/technical.ftl.

technical-title = Manual técnico
technical-about = Cómo se construye, guarda, diagrama, prueba y distribuye el juego, con todas sus fórmulas.

## Títulos de columnas

technical-column-case = Caso
technical-column-check = Verificación
technical-column-choice = Decisión
technical-column-contents = Contenido
technical-column-crate = Crate
technical-column-data-folder = Carpeta de datos
technical-column-fails = Falla cuando
technical-column-formula = Fórmula
technical-column-holds = Qué verifica
technical-column-id = Id
technical-column-in-backups = En `backups/`
technical-column-in-intent = En `Intent`
technical-column-in-source = En `game/src`
technical-column-invariant = Invariante
technical-column-job = Función
technical-column-kept = Se conservan
technical-column-key = Clave
technical-column-kit-level = Nivel en el equipo
technical-column-leads-to = Lleva a
technical-column-least = Mínimo
technical-column-made = Se crea
technical-column-meaning = Significado
technical-column-most = Máximo
technical-column-name = Nombre
technical-column-overlay = Superposición
technical-column-path = Ruta
technical-column-profile = Perfil
technical-column-response = Qué hace el juego, además de avisar
technical-column-screen = Pantalla
technical-column-settings = Configuración
technical-column-shows = Muestra
technical-column-system = Sistema
technical-column-type = Tipo
technical-column-upgrade = Mejora
technical-column-used-by = Lo usan

## Arquitectura

technical-architecture-title = Arquitectura
technical-architecture-about = Los crates, lo que garantiza cada uno y el orden de un fotograma.
technical-architecture-intro =
    El juego es un workspace de Rust. Las reglas no saben nada del motor, y una aplicación de Bevy les pasa las
    entradas y muestra lo que ocurre. Para cambiar el código, empieza por el mapa de módulos de { $contributing }.
technical-architecture-crates = Los crates
technical-crate-weeding = Las reglas y el balance
technical-invariant-weeding = Sin motor, reloj, archivo ni pantalla
technical-crate-valley = Los paquetes, las reglas y los juegos del Valle, y los borradores del Taller
technical-invariant-valley = El jugador, la hora y los dados son argumentos, y un rechazo no cambia nada.
technical-crate-ranch = Los niveles y las reglas de Problemas en el Rancho
technical-invariant-ranch = Un `Level` solo existe después de comprobado
technical-crate-diorama = Convierte los sólidos y las habitaciones de Problemas en el Rancho en triángulos
technical-invariant-diorama = Construye durante la ejecución, sin el motor
technical-crate-replay = Graba, lee y comprueba repeticiones
technical-invariant-replay = Un `Replay` solo existe después de reproducirse
technical-crate-save = El perfil en el disco
technical-invariant-save = Solo guarda un `Writer`, que tiene el bloqueo
technical-crate-bots = Modelos de jugadores
technical-invariant-bots = Actúan con las mismas entradas de quien juega
technical-crate-content = Arte, fuentes, textos y balance
technical-invariant-content = Todo va dentro del ejecutable
technical-crate-art = Convierte SVG en el atlas y los fondos
technical-invariant-art = Dibuja durante la ejecución, sin el motor
technical-crate-synth = Efectos de sonido y música
technical-invariant-synth = Sintetiza durante la ejecución, sin el motor
technical-crate-i18n = Textos, números y fechas en cada idioma
technical-invariant-i18n = Da formato durante la ejecución, sin el motor
technical-crate-overrides = `--locales`, `--art` y `--tuning`
technical-invariant-overrides = Una edición se comprueba entera antes de usarse
technical-crate-plumbing = Decodificación de texto, lectura de archivos y “quisiste decir”
technical-invariant-plumbing = No sabe nada del juego
technical-crate-loopback = Sirve los manuales y el juego web mientras se prueban
technical-invariant-loopback = Solo escucha en `127.0.0.1`
technical-crate-chromium = Controla un navegador, para las pruebas y la revisión de los paquetes
technical-invariant-chromium = Ningún programa del jugador lo incluye
technical-crate-canvas = Dibuja figuras, paneles y sólidos, en una ventana o en memoria
technical-invariant-canvas = No sabe nada del motor
technical-crate-drawable = Le presta la ventana del motor a `canvas`
technical-invariant-drawable = El único de estos crates que nombra el motor
technical-crate-platform = Lo que solo necesitan Windows, Linux, Android o un navegador
technical-invariant-platform = Ningún otro crate puede tener código inseguro, salvo la única llamada de `drawable`, que le presta la ventana a `canvas`.
technical-crate-game = La aplicación y sus comandos
technical-invariant-game = Solo él y `drawable` usan Bevy directamente
technical-crate-farm-bot = El Valle y un ranking del Reto diario, en Discord
technical-invariant-farm-bot = Nunca enlaza Bevy; su manejador no conoce el transporte
technical-crate-shots = Captura, audita y compara las pantallas
technical-invariant-shots = Usa el juego real y no necesita monitor
technical-crate-docs-gen = Genera estos manuales y revisa las traducciones
technical-invariant-docs-gen = Nunca enlaza Bevy: lee los datos que exporta el juego
technical-crate-balance-sim = Juega con bots y genera informes
technical-invariant-balance-sim = Nunca enlaza Bevy
technical-crate-xtask = Preparación, compilación, comprobaciones y publicación
technical-invariant-xtask = Nunca enlaza Bevy
technical-crate-packager = Hace los paquetes y la página de descarga
technical-invariant-packager = Un paquete solo llega al sitio después de pasar sus comprobaciones.
technical-architecture-day = Un día es una función
technical-architecture-day-text =
    Un día depende solo de su `Setup` y de un `Input` por tick, y las reglas avanzan { $rate } ticks por segundo con
    cualquier tasa de fotogramas. Los cálculos pasan por `libm`, y el azar, por secuencias PCG con semilla, así que
    las mismas entradas dan el mismo día. En eso se basan las repeticiones: consulta { $replays }.

    En la historia, `Farm` planea un día y recibe de vuelta su `Tally`. Un nivel de Arcade se planea a partir de su
    número, y un Reto diario, de su fecha.
technical-architecture-tick = Un tick sigue este orden: la plaga, los brotes, el ataque del jugador, la huerta, los artilugios, las gallinas, las monedas, los cuervos y las hormigas. En su turno, la huerta riega, madura, avanza las cadenas, mueve a los intrusos y mantiene el escudo del jefe, que el código llama `guard`. Un `Setup` sin `garden` se salta ese turno, como en Arcade y en el Reto diario.
capture-arcade-level = Un nivel de Arcade en curso: las mismas reglas que un día de la historia, con otra configuración.
technical-architecture-beyond = El Valle y Problemas en el Rancho
technical-architecture-valley = El contenido del Valle son datos: consulta { $packs }. Un `Catalogue` son los paquetes, superpuestos y comprobados, y nunca cambia. Una `Visit` lo une a un `Player` en un instante y tiene las operaciones, cada una de todo o nada. El Taller edita un `Draft`, cuyos formularios y errores salen de la misma descripción del formato que usa `pack check`.
technical-architecture-ranch = Un `Job` de Problemas en el Rancho es una función, como un día: depende solo de su `Level`, una semilla y un `Input` por tick. Los niveles y los modelos son archivos de datos. `diorama` los convierte en mallas, y el propio juego las dibuja: consulta { $drawing }.
technical-architecture-frame = Un fotograma
technical-architecture-frame-text =
    `Update` ejecuta los conjuntos de `app::Step` en orden, y los datos solo fluyen hacia adelante. El guardado
    automático viene después, en `Last`. Por último, `graphics/drawing/` entrega los sprites y la interfaz al crate
    `canvas`, que los dibuja con wgpu: el juego no usa el renderizador de Bevy.
technical-step-sense = los dispositivos se convierten en la intención.
technical-step-point = la intención presiona los controles.
technical-step-act = las pulsaciones y los ticks cambian el estado.
technical-step-derive = se contabiliza el día, y el idioma y el diseño se ajustan.
technical-step-show = el estado y los eventos se vuelven sprites y sonido, ubicados entre los dos últimos ticks.
technical-step-draw = se ejecutan los enlaces de datos de la interfaz.

## Pantallas

technical-screens-title = Pantallas
technical-screens-about = Todas las pantallas y superposiciones, y los caminos entre ellas.
technical-screens-intro =
    Dos estados indican dónde está quien juega: `Screen`, que ocupa la ventana, y `Overlay`, que se abre encima.
technical-screens-flow = De una pantalla a otra
screen-title = Menú principal
screen-day = Día
screen-summary = Resumen
screen-barn = Granero
screen-ending = Final
screen-arcade = Arcade
screen-daily = Reto diario
screen-results = Resultados
screen-valley = Valle
screen-expedition = Expedición
screen-workshop = Taller
screen-ranch = Rancho
screen-job = Trabajo
screen-homestead = Caserío
screen-evening = Atardecer
technical-screen-title = La entrada a cada modo
technical-screen-day = El campo: un día de la historia, un nivel de Arcade, un Reto diario, un concurso, la gran final o una repetición
technical-screen-summary = Lo que dejó un día de la historia
technical-screen-barn = Las pestañas “{ barn-tab-upgrades }”, “{ barn-tab-garden }” (una vez hallada la lata), “{ barn-tab-goals }” y “{ barn-tab-bank }”
technical-screen-ending = Los totales de la historia, tras vencer al Rey
technical-screen-arcade = El mapa de niveles
technical-screen-daily = El campo de hoy, el historial y el ranking
technical-screen-results = Cómo salió un intento de Arcade, del Reto diario o de un concurso
technical-screen-valley = Las pestañas “{ valley-tab-map }”, “{ valley-tab-bag }”, “{ valley-tab-forge }”, “{ valley-tab-shop }” y “{ valley-tab-board }”
technical-screen-expedition = El juego de una zona, sus peleas y el botín
technical-screen-workshop = Las entradas de un paquete, o el editor de una de ellas
technical-screen-ranch = La puerta de entrada y el pasillo de Problemas en el Rancho
technical-screen-job = Un trabajo: carga, historietas, juego en primera persona y resultado
technical-screen-homestead = Las pestañas “{ homestead-tab-mending }”, “{ homestead-tab-fair }”, “{ homestead-tab-ribbons }”, “{ homestead-tab-almanac }” y “{ homestead-tab-statistics }”
technical-screen-evening = Parte de la gran final: consulta { $ending }
technical-screens-flow-text =
    Cada pantalla aparece con un fundido, pero acepta entradas desde el primer fotograma, así que no se pierde
    ninguna.
technical-screens-returns = Además de estos caminos, el granero abre el Rancho mientras el Abuelo lo pide, y el mapa del Valle abre el Taller, donde “{ workshop-try }” inicia una expedición. El caserío, el Valle, el Rancho, el Taller y la expedición vuelven a la pantalla que los abrió. Salir de un concurso o de la gran final lleva al caserío.
technical-screens-overlays = Superposiciones
technical-screens-overlays-text =
    Solo hay una superposición abierta a la vez, y cualquiera detiene el día. Un diálogo que interrumpe un día se
    cierra hacia el menú de pausa, nunca directo al juego.
overlay-pause = Pausa
overlay-letter = Carta
overlay-keepsake = Recuerdo
overlay-replant = Replantar
overlay-rebind = Cambiar botón
overlay-start_over = Reiniciar
overlay-import = Importar
overlay-bring_in = Traer
overlay-backups = { backups-title }
overlay-news = { news-title }
overlay-replay = Repetición
overlay-share = Compartir
overlay-notice = Aviso
overlay-question = Pregunta
overlay-typing = Escritura
overlay-slots = Granjas
overlay-wardrobe = { wardrobe-title }
technical-overlay-pause = Las pestañas “{ pause-tab-status }”, “{ pause-tab-help }” y “{ pause-tab-settings }”
technical-overlay-letter = Una carta del Abuelo, antes del primer día, en el granero o en el final; o una carta o página del almanaque de la Abuela, en el granero
technical-overlay-keepsake = Los recuerdos ofrecidos, de los que el jugador se lleva uno
technical-overlay-replant = Qué se pierde, se conserva y se gana al replantar
technical-overlay-rebind = La solicitud de un nuevo botón de pisotón, o de las teclas para mover
technical-overlay-start_over = La pregunta antes de una historia nueva
technical-overlay-import = La granja actual junto a la importada, o a un respaldo
technical-overlay-bring_in = En el navegador y en Android, la elección entre “{ bring-in-file }” y “{ bring-in-paste }”, para un perfil, una repetición o un paquete
technical-overlay-backups = Los respaldos de la granja, para restaurar o borrar
technical-overlay-news = Lo más destacado de la versión más nueva. Se abre sola una vez, para quien ya jugaba.
technical-overlay-replay = Una repetición comprobada, para ver, competir o exportar
technical-overlay-share = Las formas de compartir el puntaje del Reto diario
technical-overlay-notice = Noticias de un guardado, una exportación, un cierre inesperado o un rechazo. Se abre sobre cualquier pantalla.
technical-overlay-question = Una confirmación antes de perder algo: un borrador, una entrada, un paquete, un respaldo o un trabajo a medias
technical-overlay-typing = Un cuadro de texto con sugerencias, para un campo, una búsqueda o un comando
technical-overlay-slots = Las granjas una junto a otra, para abrir una o crear otra
technical-overlay-wardrobe = Los sombreros, círculos y cercas: cuáles están desbloqueados y cuáles están en uso
capture-pause-status = La pausa, sobre un día detenido.
technical-screens-catalogue = El catálogo
technical-screens-catalogue-text =
    El catálogo prepara cada pantalla y superposición por su nombre, como `barn-bank` o `king`, en una granja que un
    bot jugó a partir de una semilla fija. Las verificaciones de diseño lo recorren (consulta { $tests }), y de él
    salen las capturas de estos manuales (consulta { $shots }).

## Diseño y entrada

technical-layout-title = Diseño y entrada
technical-layout-about =
    Cómo un solo diseño cabe en cualquier ventana, y cómo todo dispositivo se vuelve una sola intención.
technical-layout-intro =
    Las mismas pantallas sirven en un monitor y en un teléfono, con mouse, teclado, dedos o control. Los píxeles de
    esta página son lógicos, como los dp de un teléfono.
technical-layout-scaling = Escala
technical-layout-world =
    El área de juego mide { $base } unidades del mundo. Se ajusta a la ventana, así que siempre se ve entera, y el
    paisaje llena el resto de una ventana más ancha o más alta. La ventana más pequeña mide { $smallest } píxeles.
technical-layout-interface =
    La interfaz tiene su propia escala: la del mundo por el ajuste “{ setting-interface-size }”, que va de
    { $least } a { $most }. Solo crece mientras queden { $room } unidades de interfaz, donde cabe cualquier
    pantalla, y tiene un mínimo que mantiene legible el texto. Cuando falta espacio, las pantallas se compactan y
    los paneles secundarios ceden su lugar.
technical-layout-safe-area = El área segura
technical-layout-safe-area-text =
    Los controles y el texto evitan la muesca, las esquinas redondeadas y la barra de gestos, mientras que los
    fondos llegan al borde de la ventana. Los márgenes vienen de `--safe-area`, porque el juego no se los pide al
    sistema. Esto imita un teléfono pequeño con una muesca a la izquierda:
technical-layout-targets = Áreas táctiles
technical-layout-targets-text =
    Desde el primer toque, cada control mide al menos { $size } píxeles por lado. Sigue así hasta cerrar el juego,
    para que el diseño no salte al cambiar de dispositivo.
technical-layout-type = La escala tipográfica
technical-layout-type-text =
    Los títulos usan Fredoka, y el resto, Nunito; ningún texto se dibuja con menos de { $smallest } píxeles. Todo
    texto tiene uno de estos tamaños, en unidades de interfaz:
technical-layout-intent = De los dispositivos a una sola intención
technical-layout-intent-text =
    En cada fotograma, `game/src/services/input/` convierte todos los dispositivos en un `Intent`, y nada más lee un
    dispositivo. Los botones están en { $controls }.
technical-layout-point = Pon el círculo aquí: el mouse.
technical-layout-nudge = Muévelo esta distancia: un dedo. Solo cuenta el movimiento, así que apoyar el dedo nunca lo hace saltar.
technical-layout-steer = Muévelo en esta dirección: teclas, palanca o cruceta. Se aplica en cada tick, así que la tasa de fotogramas no importa.
technical-layout-attack = Un botón de pisotón está presionado, o se presionó aunque ya esté suelto.
technical-layout-look = En primera persona, gira la cabeza esta cantidad: el mouse, la palanca derecha o un dedo a la derecha.
technical-layout-fingers = Dónde se apoyó cada dedo que toca la pantalla, para que uno mantenga un botón mientras otros caminan y miran.
technical-layout-mode = Lo fija la pantalla: `Menus`, `Steering`, `Typing`, `ChoosingKey`, `Minigame` cuando un juego del Valle lee las señales por su cuenta, o `FirstPerson` en primera persona, donde `steer` camina.
technical-layout-pointer = Lo fija la pantalla en cada fotograma: el puntero del sistema está visible (`Shown`), oculto (`Hidden`) o retenido (`Held`), para mirar alrededor.
technical-layout-signals = Lo que usan los menús, en orden: puntero, cambio de foco, confirmar, volver, pestañas, zoom, texto pegado o archivo soltado.
technical-layout-device = El último dispositivo usado, que decide las pistas.
technical-layout-order =
    En cada fotograma se entrega como máximo una señal capaz de cambiar la pantalla, así que cada una llega a la
    pantalla que abrió la anterior. Los pisotones que siguen después del anochecer no presionan nada en la pantalla
    siguiente. Si la ventana pierde el foco, se sueltan todos los botones y el día se pausa.
technical-layout-typing = Con un cuadro de texto abierto, las teclas escriben en vez de actuar como atajos.

## Rendimiento

technical-performance-title = Rendimiento
technical-performance-about = Qué mantiene rápido un fotograma, y cómo medirlo.
technical-performance-intro =
    El juego se dibuja pensando en un dispositivo modesto, donde los píxeles cubiertos cuestan mucho más que las
    reglas. Las cifras medidas, y la máquina que las dio, están en { $figures }.
technical-performance-choices = Qué lo mantiene rápido
technical-performance-backdrop = El suelo, el paisaje y las parcelas son una sola imagen ya preparada, que se dibuja sin filtrado ni mezcla
technical-performance-atlas = Los sprites salen de un solo atlas, recortados a su contorno, a medio tamaño en una ventana pequeña
technical-performance-numbers = Los números de daño son sprites, no texto
technical-performance-borders = Cada tipo de pintura tiene el shader más barato que sirve: solo el borde de un panel grande necesita el que calcula contornos
technical-performance-type = El texto solo tiene { $sizes } tamaños, porque cada fuente en cada tamaño necesita sus propias texturas
technical-performance-thread = Una sola pasada en 2D, directa a la ventana, sin MSAA y con los colores mezclados en sRGB; y todos los sistemas en un solo hilo
technical-performance-rest = Un menú que nadie usa baja el ritmo, y luego no se vuelve a dibujar hasta que algo cambia: consulta { $resting }
technical-performance-tinted = El fondo se filtra como cualquier sprite cuando sus texeles no coinciden con los píxeles: mientras la ventana cambia de tamaño, o cuando es más ancha que la mayor imagen preparada.
technical-performance-solids = Cómo se dibuja el 3D
technical-performance-solids-text = Para Problemas en el Rancho, el crate `canvas` añade una pequeña pasada, que dibuja triángulos de colores con búfer de profundidad, antes de los sprites y la interfaz.
technical-performance-solids-baked = `diorama` precalcula la luz y la sombra de contacto en los colores de los vértices, así que no hay luces, mapas de sombras ni texturas.
technical-performance-solids-culled = Una malla fuera de la vista se omite, igual que un contorno lejano. Las demás se dibujan de la más cercana a la más lejana, para no colorear lo que tapan.
technical-performance-solids-smooth = Los bordes se suavizan con MSAA si el adaptador gráfico lo ofrece, salvo en un renderizador por software o con “{ setting-reduced-effects }”.
technical-performance-measuring = Cómo medir
technical-performance-measuring-text = El benchmark abre una ventana real, así que necesita un monitor. Cronometra un fotograma en blanco, la plaga más cargada, una cadena en la huerta, el granero, la vista más cargada de Problemas en el Rancho y el Taller recorriendo un paquete enorme. En Linux también mide el tiempo de procesador de un día y de una pausa.
technical-performance-reading =
    Compara cada escena con la escena en blanco de la misma ejecución: es lo que cuesta mostrar cualquier cosa en tu
    máquina. `--breakdown` muestra en qué se va un fotograma, y `--days`, si la memoria crece. En cambio, `--screens`
    cronometra todas las pantallas, sin ventana; { $commands } tiene
    todas las opciones.

## Pruebas

technical-tests-title = Pruebas
technical-tests-about = Lo que verifica un solo comando, desde las leyes de las reglas hasta las páginas de este sitio.
technical-tests-intro =
    Un solo comando ejecuta todas las verificaciones, y no necesita monitor. La integración continua ejecuta el
    mismo, mediante `.ci/run`. Para ver qué necesita en cada sistema, consulta { $needs }.
technical-tests-checks = Qué ejecuta
technical-tests-lints = El código no tiene formato o da alguna advertencia
technical-tests-javascript = Un script del juego web o de los sitios da alguna advertencia, o no cumple los tipos de su JSDoc
technical-tests-cargo = Falla una prueba de cualquier crate
technical-tests-scene = Sale mal una escena jugada en la aplicación real
technical-tests-balance = Los bots, al jugar con unas pocas semillas aleatorias, no cumplen un objetivo de balance: consulta { $balance }
technical-tests-alone = Eso incluye las verificaciones de las pantallas y los manuales, que también tienen comandos propios:
technical-tests-audit = La auditoría encuentra un defecto, como texto sin traducir, cortado, superpuesto o de menos de { $smallest } píxeles: consulta { $shots }
technical-tests-manuals = Los manuales generados en `docs/` están desactualizados
technical-tests-locales = Un texto o una traducción tiene un error, o siquiera una advertencia: consulta { $manuals }
technical-tests-suites = Las pruebas de los crates
technical-tests-suites-text =
    Cada crate con lógica tiene una carpeta `tests/`, y las pruebas de los programas usan los ejecutables reales. Las de
    `canvas` dibujan en un dispositivo gráfico, que puede ser por software, y comprueban los píxeles.
technical-tests-laws = Las leyes de las reglas: ataques, animales, plagas, granero, historia, rachas y archivos de balance inválidos
technical-tests-properties = Propiedades de días al azar: las mismas entradas dan el mismo estado, las monedas se conservan y las plantas nunca comparten parcela
technical-tests-valley = Cada operación, sola y en secuencias aleatorias; los errores del verificador; los juegos; los borradores del Taller; y que un jugador sin nada puede terminar el paquete base
technical-tests-ranch = Los arreglos, el travieso, el reloj y las estrellas; que nadie atraviesa paredes; y que se rechaza un nivel imposible de jugar
technical-tests-diorama = Cada paso de cada arreglo se ve distinto, y los sólidos miran hacia afuera
technical-tests-regression = Los intentos grabados conservan su hash de estado, puntaje, estrellas y ticks. Para agregar uno, consulta { $adding }.
technical-tests-saves = Una muestra de cada formato se abre entera, y ni un daño, ni un archivo más nuevo, ni una escritura fallida pierden nada. Una importación terminada a la fuerza deja entero el perfil viejo o el nuevo.
technical-tests-pacing = La duración de la historia y la dificultad de Arcade se mantienen en sus rangos
technical-tests-assets = Todo SVG dibuja algo, todo sonido se oye y todo texto existe en cada idioma
technical-tests-commands = Los comandos del juego, y que `game_data.json` esté al día
technical-tests-bot = El bot, contra un simulador estricto de Discord, en SQLite y en un PostgreSQL que inician las pruebas
technical-tests-shots = La captura y la comparación de pantallas
technical-tests-site = El generador, y el sitio terminado en un Chromium sin ventana, manejado por el crate `chromium`
technical-tests-smoke = La prueba de humo
technical-tests-smoke-text =
    Envía eventos de ventana a la aplicación real, con un reloj fijo y un perfil desechable, sin monitor ni
    dispositivo gráfico. Sus escenas, en `game/src/harness/smoke/`, juegan cada modo, usan cada tipo de
    dispositivo, recorren cada camino entre pantallas y se topan con partidas dañadas.

    La última escena audita cada entrada (consulta { $catalogue }) en cada idioma, en ventanas que van de un
    teléfono pequeño con muesca a un monitor ultraancho. No dibuja nada. `--only` elige escenas por su nombre:

## Compilación y publicación

technical-builds-title = Compilación y publicación
technical-builds-about = Cómo generar el ejecutable, este sitio y las imágenes para tiendas.
technical-builds-intro = Un solo comando en Linux hace los paquetes para Linux, Windows, Android y la web, y los publica con una página de descarga y estos manuales. Los pasos, los tamaños y lo que no se ha probado están en { $release }.
technical-builds-profiles = Perfiles de Cargo
technical-builds-dev = Sin información de depuración. El juego y sus dependencias usan `opt-level = 1`, estas sin comprobaciones de depuración. Las reglas, los bots, el arte y el sonido usan `opt-level = 3`. Las dependencias que hacen poco en un cuadro, y el bot de Discord, no se optimizan.
technical-builds-xtask = Sin optimizar, y aparte de lo que compila, porque Windows no puede reemplazar un programa en ejecución
technical-builds-itself = El propio programa `xtask`
technical-builds-release = El predeterminado de Cargo, sin símbolos
technical-builds-slim = Optimizado para tamaño como una sola unidad, y un pánico termina el programa. El arte y el sonido mantienen `opt-level = 3`.
technical-builds-profiles-text =
    `dev` está optimizado porque la gente juega con él, las pruebas corren campañas enteras, y el arte y el sonido
    se generan al iniciar. Los perfiles se miden en { $figures }.
technical-builds-selection = Una sola selección de paquetes
technical-builds-selection-text =
    Cargo resuelve las features según los paquetes y objetivos seleccionados, y un resultado distinto recompila el
    motor. Por eso `xtask` siempre pasa `--workspace --locked` y un tipo de objetivo que incluye las dependencias de
    desarrollo. Un simple `cargo build` o `cargo run` del juego puede compilar el motor otra vez. Las features del
    propio motor están en { $features }.
technical-builds-executable = El ejecutable
technical-builds-executable-text =
    Esto deja un `grandpas-farm` optimizado en la carpeta `bin` de Cargo. No necesita ningún archivo a su lado, y
    `grandpas-farm licences` imprime las licencias que deben acompañar a una copia.
technical-builds-site = El sitio de los manuales
technical-builds-site-text =
    El sitio queda en `dist/manual`. Son solo archivos: ábrelo desde la carpeta o copia la carpeta a cualquier
    alojamiento estático.
technical-builds-store = Imágenes para tiendas
technical-builds-store-text =
    Esto deja en `dist/store` un ícono y, en cada idioma, una imagen destacada y capturas de pantalla. No sube nada.
    Consulta { $shots }. La portada de itch.io y las novedades para las tiendas se hacen en el lanzamiento, en `dist/stores`.
