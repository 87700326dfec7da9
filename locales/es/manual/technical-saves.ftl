# Model-written translation of ../../en/manual/technical-saves.ftl.

## Archivos

technical-files-title = Archivos
technical-files-about = Dónde está cada cosa: en el repositorio, en la carpeta del perfil y entre los respaldos.
technical-files-intro =
    Lo que compone el juego está en el repositorio y se incluye al compilar. Lo que recuerda de quien juega está en
    una sola carpeta de perfil.
technical-files-repository = El repositorio
technical-files-source = La aplicación, descrita en { $map }
technical-files-crates = Las bibliotecas, de las que solo `drawable` usa el motor: consulta { $crates }
technical-files-tuning = Los números de las reglas: consulta { $tuning }
technical-files-base-pack = El paquete base del Valle, sin sus textos: consulta { $packs }
technical-files-ranch = Las reglas, los niveles y los modelos de Problemas en el Rancho: consulta { $levels }
technical-files-art = El arte, en SVG, y las fuentes con sus licencias
technical-files-locales = El texto del juego en Fluent, y el de los manuales en `manual/`
technical-files-tools = Las herramientas: consulta { $commands }
technical-files-hand-written = Páginas para quienes contribuyen, en inglés
technical-files-generated = Estos manuales, generados: consulta { $manuals }
technical-files-data = Todos los ids y números, exportados por el juego
technical-files-output = Lo que generan las compilaciones. Git ignora ambas.
technical-files-profile = La carpeta del perfil
technical-files-profile-text =
    Es la carpeta que indica `--save-dir` o, si no, `grandpas-farm` en la carpeta de datos del usuario.
technical-files-linux = `$XDG_DATA_HOME` o, si no, `~/.local/share`
technical-files-android = La carpeta privada de la app. Las exportaciones e importaciones pasan por el selector de archivos del sistema.
technical-files-web = El `localStorage` del navegador, con la ruta de cada archivo como clave. Una exportación es una descarga.
technical-files-profile-holds = Contiene lo siguiente. Las claves de los archivos JSON están en { $saves }.
technical-files-save = La historia, el caserío, la Feria, las cintas, el Valle, Problemas en el Rancho, los récords de Arcade, los ajustes y las pistas ya seguidas
technical-files-scores = El historial del Reto diario y su ranking local
technical-files-replays = El mejor intento de cada nivel, fecha y concurso, en el formato de { $format }
technical-files-packs = Los paquetes del jugador para el Valle, y sus imágenes: consulta { $workshop }
technical-files-draft = La entrada sin guardar del Taller, mientras haya una
technical-files-damaged = Archivos que no se pudieron leer
technical-files-exports = Perfiles, repeticiones, paquetes e imágenes exportados. Con la carpeta predeterminada van a Descargas o Documentos, si el sistema tiene alguna.
technical-files-lock = El bloqueo, en manos de la copia del juego que puede escribir
technical-files-importing = Los archivos de una importación en curso
technical-files-exported = Solo en el navegador: cuánto se había jugado en la última exportación, o en el último recordatorio de exportar
technical-files-slots = Las otras granjas. Cada una es una carpeta de perfil completa, con todo lo anterior; la primera granja es la carpeta misma.
technical-files-day-log = Solo si el jugador activó “{ setting-day-log }”: una línea de JSON por cada día de la historia. Cuando se llena, se aparta con un número.
technical-files-last-slot = El número de la última granja jugada. Si falta o no se puede leer, se abre la primera.
technical-files-window = El tamaño de la ventana en una computadora, y si estaba maximizada. A su lado, en cualquier dispositivo, `news.txt` guarda la última versión anunciada por “{ news-title }”.
technical-files-crash = El registro del último cierre inesperado: consulta { $reading }
technical-files-untold-crash = Existe si no se pudo avisar al jugador de ese cierre, para que el juego avise al abrirse de nuevo
technical-files-backups = Respaldos
technical-files-each-day = Por cada día de la historia
technical-files-each-date = Por cada fecha nueva del Reto diario
technical-files-before-replant = Antes de replantar
technical-files-before-new-game = Antes de “{ profile-new }”
technical-files-before-import = Antes de una importación o restauración
technical-files-whole = Junto con ese, si también se reemplazaron puntajes o repeticiones: una exportación del perfil anterior, sin sus paquetes
technical-files-newest = Los { $n } más nuevos
technical-files-always = Hasta que el jugador lo borre
technical-files-backups-text =
    Los demás guardados reescriben el respaldo más nuevo, que así coincide con el archivo en uso; si eso falla, se
    reintenta en el siguiente guardado. Si no se puede escribir el respaldo previo a replantar, reiniciar o
    importar, ese paso no ocurre.

    “{ backup-restore }” importa un respaldo `save-`, o el archivo `profile-` que lo acompaña, si lo hay, y conserva los ajustes actuales. Ambos se pueden importar también a mano: consulta { $import }.

## Partidas guardadas

technical-saves-title = Partidas guardadas
technical-saves-about = Cuándo guarda el juego, cada clave que escribe y qué hace cuando algo sale mal.
technical-saves-intro =
    El perfil se guarda como JSON, en `save.json` y `scores.json`. Para saber dónde están, consulta { $folder }.
technical-saves-when = Cuándo guarda
technical-saves-when-text =
    El juego guarda en cuanto cambia el progreso o un ajuste, y al pausar, suspender y salir. Un guardado hecho durante un día de la historia cuenta ese día hasta donde llegó. Cada archivo se escribe con un nombre temporal, se sincroniza y se renombra, así que siempre es del todo viejo o del todo nuevo. Los temporales que deja un proceso terminado a la fuerza se borran en el siguiente inicio.

    Salvo en el navegador, otro hilo se encarga de escribir, así que ningún fotograma espera. En cambio, salir, suspender, guardar un paquete, el respaldo previo a replantar o reiniciar y una importación sí esperan al disco.

    Varias veces por segundo, el juego anota el perfil en memoria. Un cierre inesperado, o una página web que se oculta o se cierra, escribe esa nota, y así conserva lo que iba del día.
technical-saves-versions = Versiones
technical-saves-versions-text =
    Este juego escribe la versión { $save } de `save.json` y la versión { $scores } de `scores.json`. Un formato
    nunca cambia una vez publicado: cada versión nueva trae una conversión desde la anterior, así que una partida
    vieja siempre se abre. Los pasos están en { $adding }.
technical-saves-versions-contraptions = La versión `2` de `save.json` tiene las mismas claves que la versión `1`, pero `farm.levels` puede incluir artilugios. Un archivo de la versión `1` se abre sin cambios, y un juego más viejo deja intacto un archivo de la versión `2`.
technical-saves-versions-beyond = La versión `3` agrega `valley` y `ranch`, cada uno con sus ajustes. Un archivo más viejo se abre con ambos sin jugar.
technical-saves-versions-garden = La versión `4` agrega `garden`, `long_game`, `board`, `auto_tool`, `looks`, `move_keys`, `frame_cap` y `day_log`. Una granja más vieja que ya jugó algún día se abre con la lata de la Abuela ya hallada; la que no, la encuentra jugando, como cualquier otra. Su caserío empieza en ruinas, y su diario, con lo que demuestran sus récords.
technical-saves-versions-replays = Las repeticiones tienen su propia versión de formato. El formato `2` agrega `garden` a la configuración del día, y solo se escribe cuando esta tiene huerta, como la de un concurso. Todas las demás, incluidas las de Arcade y las del Reto diario, se escriben en el formato `1`. Consulta { $replays }.
technical-saves-keys = Las claves de { $file }
technical-key-version = La versión del formato del archivo
technical-key-arcade = Por número de nivel, la mejor victoria: sus `stars` y `ticks`
technical-key-farm-best_day = La mayor cantidad de monedas juntadas en un día
technical-key-farm-bosses_beaten = Jefes vencidos en la historia, incluidos los Reyes
technical-key-farm-coins = Monedas para gastar, con sus fracciones
technical-key-farm-coins_earned = Todas las monedas juntadas o cobradas en metas
technical-key-farm-days_played = Días de la historia terminados, en todas las cosechas
technical-key-farm-ending_due = El Rey cayó, y falta elegir en el final
technical-key-farm-field = El campo actual, contado desde `1`
technical-key-farm-furthest_field = El campo más lejano alcanzado en cualquier cosecha
technical-key-farm-goals = Por id de planta: etapas cumplidas (`steps_met`), avance hacia la siguiente (`progress`), total arrancado (`total`) y monedas por cobrar (`unclaimed`)
technical-key-farm-harvest = La cosecha, contada desde `1`
technical-key-farm-king_announced = Ya se envió la carta que anuncia al Rey
technical-key-farm-kings_beaten = Cuántas veces se venció al Rey
technical-key-farm-levels = Por id de mejora, su nivel, tanto en el árbol como en el semillero
technical-key-farm-mail = Las cartas del Abuelo sin leer, de la más vieja a la más nueva
technical-key-farm-pulled = Plantas arrancadas para limpiar este campo
technical-key-farm-seeds = Semillas Raras para gastar
technical-key-farm-world_seed = La semilla aleatoria de cada día de la historia y cada campo generado
technical-key-garden-best_chain = La mayor cantidad de eslabones en una cadena, en todas las cosechas
technical-key-garden-field_rewarded = Ya se ganó el recuerdo de este campo
technical-key-garden-king_tries = Los días de esta cosecha en que el Rey resistió; cada uno acorta sus escudos
technical-key-garden-notes_read = Las cartas de la Abuela ya leídas: `tin`, `king` o un objeto con un `field` o un `crop`
technical-key-garden-offers = Recuerdos ganados y aún sin elegir
technical-key-garden-pests_met = Los ids de los intrusos ya encontrados
technical-key-garden-plans = Por número de campo, sus canteros, del más viejo al más nuevo: cada uno con `crop`, `column` y `row`, desde `0` en la esquina superior izquierda. Un campo sin plan usa el anterior más cercano. El plan que no cabe se ajusta, y no cuenta como daño.
technical-key-garden-shelf = Los ids de los recuerdos que quedan en la repisa
technical-key-garden-tin_found = Se halló la lata de la Abuela, así que los días de la historia tienen canteros
technical-key-garden-worn = Los ids de los recuerdos en los bolsillos, empezando por el que lleva más tiempo ahí
technical-key-learned = Las pistas ya seguidas, que no se muestran más
technical-saves-finale = El avance en la gran final. Sus claves arruinarían la sorpresa, por eso están en { $ending }.
technical-key-long_game-baskets = Por id de lugar, lo que hay en su canasta: una cuenta de `crops`, de `crowns`, o por id de cultivo o intruso
technical-key-long_game-chosen_site = El lugar elegido para la próxima obra, o `null` para seguir el orden habitual
technical-key-long_game-fair = Por id de concurso, el mejor puntaje. Las medallas y los premios se calculan a partir de él, y nunca se guardan.
technical-key-long_game-journal-best_garden = El campo y los canteros de la cadena más larga, o `null`
technical-key-long_game-journal-coins_by_source = Por id de origen, las monedas que cayeron, se hayan juntado o no
technical-key-long_game-journal-contraptions_tried = Los ids de los artilugios que el jugador tuvo alguna vez
technical-key-long_game-journal-crops_burst = Por id de cultivo, cuántos estallaron
technical-key-long_game-journal-crowns = Escudos rotos
technical-key-long_game-journal-fastest_harvest = La menor cantidad de días desde el inicio de una cosecha hasta la caída del Rey, o `null`
technical-key-long_game-journal-harvest_began = El `farm.days_played` del inicio de esta cosecha, o `null` si empezó antes de que hubiera diario
technical-key-long_game-journal-keepsakes_found = Los ids de los recuerdos que el jugador tuvo alguna vez
technical-key-long_game-journal-leaps = Brincos dados
technical-key-long_game-journal-lords_beaten = Los ids de planta de los jefes vencidos, sin contar al Rey
technical-key-long_game-journal-pests_beaten = Por id de intruso, cuántos fueron resueltos
technical-key-long_game-journal-seconds = Segundos pasados en los campos y en los concursos
technical-key-long_game-journal-takings = Las monedas de cada uno de los últimos días, empezando por el más antiguo
technical-key-long_game-last_tree = Por id de mejora, el nivel que tenía al terminar la última cosecha, para “{ barn-rebuy }”
technical-key-long_game-redrawn = La oferta de recuerdos pendiente ya se volvió a sortear
technical-key-long_game-ribbons = Los ids de las cintas ganadas, que ya se pagaron
technical-key-long_game-spell-met = Cuántas cosas habían aparecido cuando empezó el período sin novedades. Cualquier cambio lo termina.
technical-key-long_game-spell-seconds = Segundos de juego sin novedades, con un margen por cada visita al granero o a la Feria
technical-key-long_game-spell-sent_for = Todo lo que vendría hasta esta cantidad de etapas ya llegó por adelantado
technical-key-long_game-stages = Por id de lugar, las etapas listas
technical-key-long_game-unread_pages = Las páginas sin leer del almanaque de la Abuela, empezando por la más antigua: cada una es un id de lugar y una etapa
technical-key-looks = Los ids del sombrero, el círculo y la cerca en uso
technical-key-day_log = “{ setting-day-log }”
technical-key-frame_cap = “{ setting-frame-cap }”, o `null` para seguir a la pantalla. Un número menor que `20` se sube a ese valor.
technical-key-move_keys = “{ setting-move-keys }”: arriba, izquierda, abajo y derecha, cada una como una `key` con `code` y `label`
technical-key-ranch-centre_dot = Si “{ setting-centre-dot }” está activado
technical-key-ranch-field_of_view = “{ setting-field-of-view }”, en grados
technical-key-ranch-head_bob = Si “{ setting-head-bob }” está activado
technical-key-ranch-invert = Si “{ setting-invert }” está activado
technical-key-ranch-job = El trabajo a medias, o `null`: sus `level`, `seed` y `ticks`, el jugador, las herramientas encontradas (`found`), `steps_done` por id de arreglo, y el travieso
technical-key-ranch-sensitivity = “{ setting-sensitivity }”, en porcentaje
technical-key-ranch-stars = Por número de nivel, la mayor cantidad de estrellas ganadas, que ya se pagaron
technical-key-ranch-use_mode = “{ setting-use-mode }”: `hold` o `toggle`
technical-key-settings-attack_inputs = Ambos botones de pisotón: cada uno es una tecla (`key`, con `code` y `label`) o un botón del `mouse`
technical-key-settings-damage_numbers = Si “{ setting-damage-numbers }” está activado
technical-key-settings-effects_volume = “{ setting-effects-volume }”, en porcentaje
technical-key-settings-full_screen = Si “{ setting-full-screen }” está activado
technical-key-settings-interface_size = “{ setting-interface-size }”, en porcentaje
technical-key-settings-language = El código de un idioma, o `null` para seguir al sistema
technical-key-settings-master_volume = “{ setting-master-volume }”, en porcentaje
technical-key-settings-music_volume = “{ setting-music-volume }”, en porcentaje
technical-key-settings-number_style = “{ setting-number-style }”: `short` o `scientific`
technical-key-settings-reduced_effects = Si “{ setting-reduced-effects }” está activado
technical-key-settings-shake = “{ setting-shake }”, en porcentaje
technical-key-settings-stomp_mode = “{ setting-stomp-mode }”: `hold` o `toggle`
technical-key-settings-story_speed = “{ setting-story-speed }”, en porcentaje
technical-key-valley-bosses_seen = Los jefes de la historia que ya dejaron su cofre
technical-key-valley-creator_mode = Si “{ setting-creator-mode }” está activado
technical-key-valley-days_seen = Los días de la historia que ya curaron al jugador
technical-key-valley-player = Bellotas (`coins`), `hp`, `xp`, `stacks` y `copies` de la bolsa, lo que está en `equipped` o `in_crate`, `titles`, el récord de cada zona, las compras (`bought`) y `cooldowns`. La vida máxima se calcula, nunca se guarda.
technical-key-valley-sold = Por id de oferta, cuánto se vendió de sus existencias
technical-key-valley-trips = Viajes superados. Con `farm.world_seed` da la semilla del siguiente, así que salir a la mitad no repite ningún sorteo.
technical-key-auto_tool = Si “{ setting-auto-tool }” está activada
technical-key-board-delivered = Por pedido, cuántas veces se cumplió
technical-key-board-pinned = Los pedidos que están en el tablero del Valle
technical-key-board-taken_down = Por pedido, el turno en que salió del tablero por última vez. El siguiente es el que lleva más tiempo sin aparecer.
technical-key-days = Por fecha: el mejor puntaje (`best`), los intentos (`attempts`) y el menor y el mayor desfase horario en que se jugó, en segundos (`utc_offsets`). La racha se calcula con esto, y nunca se guarda.
technical-key-ranking = Por fecha, las líneas del ranking: `guest` (`null` para ti), `score` y `run`, el hash de estado en hexadecimal
technical-saves-trouble = Cuando algo sale mal
technical-saves-damaged = Un archivo está dañado
technical-saves-damaged-then = Lo aparta y carga el respaldo legible más nuevo; si no hay, empieza de cero
technical-saves-missing = Falta un archivo
technical-saves-missing-then = Carga el respaldo legible más nuevo
technical-saves-newer = Alguno de los archivos es de una versión más nueva, o tiene una clave o un id que esta no conoce
technical-saves-newer-then = Funciona sin guardar, y no prueba un respaldo viejo en su lugar
technical-saves-locked = Otra copia tiene el bloqueo
technical-saves-locked-then = Carga el perfil y funciona sin guardar
technical-saves-failing = Falla una escritura
technical-saves-failing-then = Reintenta cada { $wait } y con cada avance, y pregunta antes de salir
technical-saves-lock =
    El bloqueo es del sistema operativo, así que un cierre inesperado lo libera y no hace falta borrar el archivo.
    `save show` y `save export` funcionan con el juego abierto; `save import` necesita el bloqueo. En el navegador es un Web Lock; por HTTP simple, que no los tiene, las pestañas se preguntan entre sí.
technical-saves-transfer = Exportar e importar
technical-saves-transfer-text = Una exportación es un solo archivo JSON con las claves `format` (siempre `grandpas-farm-profile`), `version`, `save`, `scores`, `replays` y, desde la versión `2`, `packs`. Para ver los botones de cada plataforma, consulta { $moving }.
capture-import = El juego muestra ambas granjas y pregunta antes de reemplazar nada.
technical-saves-import-text =
    La importación se comprueba primero, y reemplaza en vez de combinar.

    - Puede venir dentro de un mensaje o de un bloque de código. Si un editor cambió sus comillas por comillas curvas, el error lo dice.
    - Si ella, o cualquiera de sus repeticiones, es de una versión más nueva, nada cambia.
    - Las repeticiones dañadas se omiten, y se le dice al jugador cuántas son.
    - También se acepta un `save.json` suelto. Deja como están los puntajes y las repeticiones del Reto diario, y la repetición de cada récord que no cambia.

    Es todo o nada. Los archivos nuevos y los respaldos se escriben en `importing/` y, al final, una lista de adónde van. Mientras esa lista no existe, nada cambió. Una vez que existe, el resto no necesita más espacio, y lo termina lo próximo que lea el perfil, incluso `save show`.
technical-saves-slots = Los comandos `save` actúan sobre la última granja jugada. También se puede dar una carpeta de `slots/` como `--save-dir`.
technical-saves-packs = Una exportación lleva cada paquete con sus imágenes dentro, hasta donde lo permite el límite de tamaño, y nombra los que deja fuera. La importación los suma a los que ya hay: un paquete distinto que ya tenga el nombre se mueve a `packs/replaced/`. Los respaldos no guardan paquetes. Un objeto cuyo paquete falta no cuenta como daño: queda en `valley.player`, inerte, hasta que vuelva el paquete.
technical-saves-limits = Límites
technical-saves-limits-text =
    Un archivo o una importación puede tener hasta { $size } MiB en UTF-8, o en UTF-16 con marca de orden de bytes. Una
    clave ausente o una cantidad negativa cuentan como daño. Un ajuste fuera de su rango se lleva al límite más
    cercano:
