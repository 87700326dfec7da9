# Model-written translation of ../../en/manual/guide.ftl.

guide-title = Guía del jugador
guide-about = Todo sobre la granja, desde tu primera maleza hasta el Rey Hongo, el Valle y Problemas en el Rancho.
guide-tips = Consejos

## Table headings

guide-column-action = Acción
guide-column-board = Campo
guide-column-boss = Jefe
guide-column-breath-left = Aliento restante
guide-column-button = Botón
guide-column-case = Si
guide-column-chance = Probabilidad
guide-column-clock = Tiempo
guide-column-coins = Monedas
guide-column-command = Comando
guide-column-cost = Costo
guide-column-days = Días
guide-column-does = Qué hace
guide-column-editor = Editor
guide-column-field = Campo
guide-column-form-field = Campo
guide-column-gamepad = Control
guide-column-health = Vida
guide-column-job = Trabajo
guide-column-keys = Teclado
guide-column-level = Nivel
guide-column-mouse = Mouse
guide-column-plant = Planta
guide-column-rises = Sube de nivel
guide-column-section = Sección
guide-column-sections = Secciones
guide-column-setting = Ajuste
guide-column-share = Proporción
guide-column-start = Nivel inicial
guide-column-step = Etapa
guide-column-steps = Pasos
guide-column-stunned = Aturde
guide-column-sulks = Berrinche
guide-column-swarm = Horda
guide-column-tab = Pestaña
guide-column-then = Entonces
guide-column-touch = Táctil
guide-column-upgrade = Mejora
guide-column-value = Valor
guide-column-wait = Espera
guide-column-warning = Aviso
guide-column-weed-health = Vida de la maleza
guide-column-who = Quién
guide-column-within = Tiempo límite
guide-column-within-boss = En un nivel de jefe
guide-column-worth = Monedas por punto de vida

## Getting started

guide-start-title = Primeros pasos
guide-start-about = Cómo es un día de trabajo y qué hacer con las monedas que deja.
guide-start-intro = El Abuelo se fue a la playa y te dejó su granja, con maleza y todo. Las jornadas son cortas: arranca lo que puedas, junta las monedas y gástalas en el granero para que mañana rinda más.
guide-start-modes = Esa es la historia. El menú principal también lleva al { $arcade } y al { $daily }, que te prestan el equipo y dejan lo demás a tu habilidad.
guide-start-beyond = { $valley } se abre después del campo { $field }, con equipo que ayuda en la granja. { $ranch } está disponible desde el principio y paga en Semillas Raras.
guide-start-homestead = Con el tiempo, tus cultivos reparan las ruinas de la granja y abren concursos: consulta { $homestead } y { $fair }. Y cada modo tiene algo que ganar en { $ribbons }.
guide-start-day = Un día en el campo
guide-start-day-text = Guías un círculo por un campo de { $side }×{ $side } parcelas hasta quedarte sin aliento. Al principio solo dura { $breath }, así que aprovéchalo. Sirve el mouse, el teclado, un dedo o un control: consulta { $controls }.
capture-day = Un día de trabajo: el círculo, las plantas y las monedas que sueltan.
guide-start-strike = El golpe
guide-start-strike-text =
    El círculo golpea por sí solo todas las plantas que toca, al principio cada { $interval }. Hace el { $centre } de su daño normal justo en el centro, y el { $rim } en el borde. El aro dorado marca la parte fuerte.

    Si no te mueves, el golpe baja al { $floor } y el círculo te avisa: “{ hud-move }”. Con un meneo se recupera.
guide-start-stomp = El pisotón
guide-start-stomp-text =
    Haz clic, toca o presiona una tecla de pisotón para dejar caer la bota. Comparado con un golpe, el pisotón tiene { $radius } y al principio hace { $damage }. Pega igual en el borde que en el centro, te muevas o no. Lo que remata suelta { $coins }.

    Mantén presionado para repetirlo cada { $cooldown }.
guide-start-garden-text = Tu primer jefe desentierra una lata con las verduras explosivas de la Abuela. Desde entonces conviene dejar de pisar de vez en cuando: tu círculo riega los canteros, y el siguiente pisotón es un Brinco, que hace estallar un cultivo maduro. Consulta { $garden }.
guide-start-numbers = Números de daño
guide-start-numbers-text = Los impactos cercanos se suman en un solo número. Se pone naranja y termina en “!” cuando uno de ellos es crítico.
guide-start-coins = Monedas
guide-start-coins-text = Una planta arrancada riega sus monedas por el suelo, y todavía no son tuyas. Pasa cerca y volarán hacia ti. Las hormigas roban las que dejas tiradas, y la noche se lleva el resto. Las gallinas y los cuervos están de tu lado: consulta { $animals }.
guide-start-dusk = El anochecer
guide-start-dusk-text = Cuando se acaba el aliento, un resumen muestra lo que arrancaste, ganaste y perdiste. Ningún día es en vano: las plantas se suman hasta limpiar el campo, como se explica en { $fields }. Algunos días traen además un jefe: consulta { $infestations }.
capture-summary = El resumen de un día con jefe vencido.
guide-start-barn = El granero
guide-start-barn-text = Entre un día y otro estás en el granero, adonde llegan las cartas del Abuelo y de la Abuela. Aquí no corre el reloj. Elige “{ barn-new-day }” cuando quieras.
guide-start-barn-gift = La primera mejora, { $name }, cuesta { $cost }. Si tus primeras ganancias no alcanzan, el Abuelo pone lo que falta.
guide-start-barn-upgrades = Un árbol de herramientas, almuerzos y ayudantes, que se paga con monedas.
guide-start-barn-garden = El plan de tus canteros y tus recuerdos. Se abre cuando tienes la lata de la Abuela.
guide-start-barn-goals = Monedas extra por arrancar suficientes plantas de cada tipo.
guide-start-barn-bank = Mejoras permanentes, pagadas con Semillas Raras, y el lugar para replantar.
guide-start-leaving = Un descanso
guide-start-leaving-text =
    El juego guarda solo, y se pausa cuando su ventana pierde el foco. En el navegador, poner el teléfono vertical también lo pausa.

    Si sales a mitad del día, cuenta lo que llevas hecho, ya sea que lo termines desde el menú de pausa, vayas al menú principal, cierres la ventana o recargues la página. Salir antes de que arranque el reloj no cuesta nada.
guide-start-tip-stomp = El pisotón no gasta aliento, así que pisa sin miedo mientras arrancas maleza.
guide-start-tip-lift = Cuando tengas canteros, suelta el pisotón para regar y Brincar. Mientras lo mantengas presionado, seguirán secos.
guide-start-tip-patches = Las plantas brotan en manchones. Trabaja donde se amontonan, porque cada planta a tu alcance recibe el golpe completo.
guide-start-tip-sweep = Usa los últimos instantes para juntar monedas. Las que ya vuelan hacia ti al anochecer están a salvo.

## Controls

guide-controls-title = Controles
guide-controls-about = Todos los comandos de mouse, teclado, pantalla táctil y control.
guide-controls-intro = Juega con mouse, teclado, pantalla táctil o control, y cambia cuando quieras. Los controles no funcionan en la app para Android.
guide-controls-all = La granja y los menús
guide-controls-buttons = La pausa, las pestañas, la velocidad de la repetición, “{ barn-new-day }” y “{ barn-undo }” también tienen botones en pantalla, para hacer clic o tocar.
guide-controls-garden = El riego y el Brinco no tienen botón propio: deja de pisar para regar, y vuelve a pisar para Brincar. Consulta { $garden }.
control-move = Mover el círculo
control-stomp = Dar un pisotón
control-pause = Pausar
control-focus = Elegir un botón
control-press = Presionarlo
control-back = Volver
control-switch_tab = Cambiar de pestaña, o la velocidad de la repetición
control-new_day = Nuevo día, desde el granero
control-undo = Deshacer una compra
control-pan = Recorrer el árbol
control-zoom = Hacer zoom en el árbol
control-valley_game = Golpear, o mantener para recoger
control-walk = Caminar
control-look = Mirar alrededor
control-use_tool = Tomar o usar una herramienta
control-switch_tool = Cambiar de herramienta
input-name-pointer = Puntero
input-name-left = Clic izquierdo
input-name-wheel = Rueda
input-name-drag = Arrastrar
input-name-drag_left = Arrastrar en el lado izquierdo
input-name-drag_right = Arrastrar en el lado derecho
input-name-use_button = Botón redondo
input-name-tap = Tocar
input-name-second_finger = Otro dedo
input-name-pinch = Pellizcar
input-name-back = Botón Atrás del dispositivo
input-name-KeyW = W
input-name-KeyA = A
input-name-KeyS = S
input-name-KeyD = D
input-name-KeyE = E
input-name-KeyP = P
input-name-KeyQ = Q
input-name-KeyX = X
input-name-Digits = Teclas numéricas
input-name-ArrowUp = Arriba
input-name-ArrowLeft = Izquierda
input-name-ArrowDown = Abajo
input-name-ArrowRight = Derecha
input-name-Space = { input-space }
input-name-Enter = Enter
input-name-Escape = Esc
input-name-Tab = Tab
input-name-Backspace = Retroceso
input-name-Minus = `-`
input-name-Equal = `+`
input-name-left_stick = Palanca izquierda
input-name-right_stick = Palanca derecha
input-name-dpad = Cruceta
input-name-south = Botón de abajo
input-name-east = Botón de la derecha
input-name-west = Botón de la izquierda
input-name-north = Botón de arriba
input-name-start = Start
input-name-left_bumper = Botón superior izquierdo
input-name-right_bumper = Botón superior derecho
input-name-left_trigger = Gatillo izquierdo
input-name-right_trigger = Gatillo derecho
guide-controls-valley-text =
    Tus botones de pisotón también golpean y recogen. En el bosque, izquierda te cubre y derecha ataca, con el teclado, la cruceta o los botones en pantalla. Los canteros de las huertas se eligen y se presionan como cualquier otro botón.

    En el { $workshop }, `/` o `!` abre el cuadro de comandos.
guide-controls-keys = Con teclado
guide-controls-keys-position = Las teclas van por posición, así que en un teclado AZERTY te mueves con Z Q S D. Solo el zoom y los atajos con Ctrl (o Cmd) siguen el carácter de la tecla.
guide-controls-keys-rebind = Puedes cambiar las teclas para mover y las de pisotón en { $settings }. Las tablas muestran las del principio. Las flechas siempre mueven.
guide-controls-keys-shortcuts = Ctrl+Z también deshace una compra, y Shift+Tab retrocede una pestaña.
guide-controls-keys-paste = Ctrl+V abre una repetición, un perfil, un paquete o el enlace de un amigo que hayas copiado. Soltar un archivo en la ventana también lo abre.
guide-controls-keys-tree = El árbol sigue a la mejora que eliges, así que no hace falta arrastrarlo.
guide-controls-touch = Con pantalla táctil
guide-controls-touch-text =
    Arrastra donde sea: el círculo sigue el movimiento del dedo, y tu mano no tiene por qué tapar las plantas. Usa otro dedo para dar pisotones mientras lo guías.

    En el granero, el primer toque selecciona una mejora y el segundo la compra.
guide-controls-help = Ayuda dentro del juego
guide-controls-help-text = ¿Se te olvidó algo a mitad del día? Pausa y abre “{ pause-tab-help }”.

## Settings

guide-settings-title = Ajustes
guide-settings-about = Idioma, sonido, teclas, comodidad y cómo tener varias granjas.
guide-settings-intro = Los ajustes están en el menú principal y en el de pausa. Cada cambio se aplica al instante.
capture-pause-settings = Los ajustes, en el menú de pausa.
guide-settings-language = Inglés, portugués o español. Las traducciones las escribió un modelo de IA.
guide-settings-interface-size = Achica o agranda los textos y los botones, de { $least } a { $most }.
guide-settings-full-screen = Llena la pantalla con una ventana sin bordes. Si está desactivada, en Windows y Linux la ventana se abre del tamaño en que la dejaste.
guide-settings-frame-cap = Con qué frecuencia se puede dibujar la imagen. Un número más bajo ahorra batería, y “{ frame-cap-none }” sigue el ritmo de tu pantalla.
guide-settings-number-style = Abreviados, como `1.2 M`, o científicos, como `1.2e6`.
guide-settings-master-volume = El volumen de todo el juego.
guide-settings-music-volume = El volumen de la música. Cambia con el lugar, y se pone más tensa con los intrusos, con el jefe o cerca del anochecer.
guide-settings-effects-volume = El volumen de los golpes, las monedas y los demás sonidos.
guide-settings-move-keys = Pide, en orden, una tecla para arriba, izquierda, abajo y derecha. Rechaza las flechas, Enter, Espacio y las teclas que pisan o pausan. La tecla que mueve pierde su otra función, como cambiar de pestaña.
guide-settings-first-attack = Cualquier tecla o botón del mouse que no mueva ni pause.
guide-settings-second-attack = Otro más, que se elige igual.
guide-settings-stomp-mode = “{ stomp-mode-hold }” da pisotones mientras presionas. “{ stomp-mode-toggle }” empieza con una pulsación y para con la siguiente, y así descansa la mano.
guide-settings-story-speed = Días más lentos o más rápidos, de { $least } a { $most }. No afecta al Arcade, al Reto diario ni a los concursos de la Feria.
guide-settings-shake = Cuánto tiembla la pantalla, hasta no temblar nada.
guide-settings-reduced-effects = Menos destellos y partículas, con las mismas reglas.
guide-settings-damage-numbers = Muestra u oculta el daño hecho, sumando los impactos cercanos. Aunque esté oculto, un crítico muestra su multiplicador, en naranja y con “!”.
guide-settings-field-of-view = Qué tan amplia es tu vista, de { $least }° a { $most }°.
guide-settings-head-bob = Si la vista se balancea al caminar.
guide-settings-centre-dot = Muestra un punto donde apuntas, que también ayuda a fijar la vista.
guide-settings-sensitivity = Qué tan rápido giras, de { $least } a { $most }.
guide-settings-invert = Intercambia mirar hacia arriba y hacia abajo.
guide-settings-use-mode = “{ stomp-mode-hold }” trabaja mientras el botón está presionado. “{ stomp-mode-toggle }” empieza con una pulsación, y se detiene con la siguiente o al terminar el paso.
guide-settings-auto-tool = Al usar algo, sacas la herramienta que necesita, si ya la encontraste.
guide-settings-day-log = Solo en Windows y Linux, y empieza desactivado. Cada día de la historia que juegas agrega una línea a `days.jsonl`, junto a tu partida, por si quieres dárselo a quienes hacen el juego; no se envía nada a ningún lado.
guide-settings-creator-mode = Muestra el { $workshop }, donde creas tu propio contenido para el Valle.
guide-settings-export = Guarda tu perfil y tus paquetes en un solo archivo. Salvo en Android, también lo copia al portapapeles.
guide-settings-import = Trae un perfil exportado. Ves ambas granjas antes del reemplazo, y la tuya queda como respaldo.
guide-settings-backups = Muestra tu granja tal como era antes: consulta { $backups }.
guide-settings-start-over = Reinicia la historia, el caserío, las cintas, el Valle y Problemas en el Rancho, y guarda la granja anterior como respaldo. Los ajustes y los paquetes se conservan. También el Arcade y el Reto diario, con sus cintas.
guide-settings-saves = Para ver los pasos, consulta { $move }. Para encontrar tu partida y sus respaldos, consulta { $files }.
guide-settings-slots =
    Puedes tener tres granjas a la vez. Presiona el botón de la esquina superior izquierda del menú principal para cambiar de granja o crear otra. El juego abre la última que jugaste.

    Cada granja tiene su propio avance en todos los modos, con sus repeticiones, paquetes y ropero. Tus ajustes te acompañan al cambiar. Exportar, importar y empezar de nuevo solo afectan a la granja en uso.

## Release notes

notes-title = Novedades
notes-about = Lo que trajo cada versión del juego.
notes-version = Versión { $version }
