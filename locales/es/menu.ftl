# Model-written translation of ../en/menu.ftl.

## The pause menu

pause-tab-status = Estado
pause-tab-help = Cómo jugar
pause-tab-settings = Ajustes
pause-resume = Seguir
pause-end-day = Terminar el día
pause-to-title = Menú principal
pause-end-and-title = Terminar y salir

status-harvest = Cosecha { $n }
status-kit = Tu equipo
status-records = Récords
status-valley = Del Valle: equipo y ventajas
status-best-day = Mejor día
status-furthest = Campo más lejano

## How to play

help-circle-title = Mueve el círculo
help-circle = Golpea por sí solo todo lo que tiene dentro, más fuerte en el aro dorado. Quieto, se debilita.
help-stomp-title = Da pisotones
help-stomp = El pisotón es más fuerte y amplio, y lo que destruye suelta más monedas. Mantén presionado para repetir.
help-coins-title = Junta monedas
help-coins = Pasa cerca para atraerlas. Las hormigas las roban, y las que quedan al anochecer se pierden.
help-breath-title = Cuida tu aliento
help-breath = Cuando se acaba, termina el día. Arranca plantas hasta limpiar el campo, en los días que necesites.
help-boss-title = Vence a los jefes
help-boss = Arrancar la horda le quita al jefe hasta media vida. Véncelo y gana Semillas Raras; rompe su escudo y gana una corona.
help-barn-title = Visita el granero
help-barn = Compra mejoras y cobra tus metas. Arrastra el árbol para explorarlo; usa la rueda o pellizca para hacer zoom.
help-valley-title = Más allá de la granja
help-valley = Gana equipo para la granja en el Valle, y Semillas Raras arreglando las casas de los vecinos en { ranch-title }.
help-workshop-title = Crea lo tuyo
help-workshop = Activa el { setting-creator-mode } en los ajustes y crea minas, enemigos y objetos en el Taller para compartirlos.
help-keys-title = Mouse y teclado
help-keys = Muévete con el mouse, las flechas o { $move }. Da pisotones con un clic, { $first } o { $second }. Pausa con Esc o { $pause }.
help-pads-title = Táctil y control
help-pads = Arrastra donde sea o usa la palanca. Da pisotones con un toque, otro dedo, un gatillo o el botón de abajo.
help-no-pads-title = Táctil
help-no-pads = Arrastra donde sea y da pisotones con un toque u otro dedo. Los controles no funcionan en esta aplicación.

## Settings

settings-group-general = General
settings-group-sound = Sonido
settings-group-controls = Controles
settings-group-comfort = Comodidad
settings-group-profile = Perfil
setting-language = Idioma
setting-interface-size = Tamaño de interfaz
setting-full-screen = Pantalla completa
setting-frame-cap = Cuadros por segundo
frame-cap-none = Sin límite
setting-number-style = Números grandes
setting-master-volume = Volumen
setting-music-volume = Música
setting-effects-volume = Efectos
setting-first-attack = Botón de pisotón
setting-second-attack = Otro botón de pisotón
setting-stomp-mode = Pisotón continuo
setting-shake = Temblor de pantalla
setting-reduced-effects = Menos efectos visuales
setting-damage-numbers = Números de daño
setting-story-speed = Ritmo de la historia
setting-on = Sí
setting-off = No
stomp-mode-hold = Mantener
stomp-mode-toggle = Alternar
profile-export = Exportar
profile-import = Importar
profile-new = Reiniciar

rebind-title = Elige el botón de pisotón
rebind-text = Presiona una tecla o un botón del mouse. Esc cancela.
rebind-taken = Esa tecla ya tiene otra función. Prueba otra.

input-space = Espacio
input-mouse-left = Clic izq.
input-mouse-right = Clic der.
input-mouse-middle = Clic central
input-mouse-back = Mouse: atrás
input-mouse-forward = Mouse: adelante

import-title = ¿Reemplazar tu perfil?
import-text = El actual se guarda como respaldo.
import-packs =
    { $count ->
        [one] También trae { $n } paquete.
       *[other] También trae { $n } paquetes.
    }
import-replaces = Trae otras versiones de estos paquetes, que ocuparán el lugar de las tuyas: { $packs }
import-current = Actual
import-incoming = Importado
import-confirm = Reemplazar
toast-imported = Perfil importado
import-broken-replays =
    { $count ->
        [one] { $n } repetición está dañada y queda fuera. Su récord se conserva.
       *[other] { $n } repeticiones están dañadas y quedan fuera. Sus récords se conservan.
    }
toast-file-saved = El archivo está guardado
bring-in-profile = Traer una granja
bring-in-replay = Abrir una repetición
bring-in-pack = Agregar un paquete
bring-in-file = Elegir archivo
bring-in-file-about = Uno que guardaste o recibiste
bring-in-paste = Pegar
bring-in-paste-about = Un texto que copiaste
backups-title = Respaldos
backups-none = Aún no hay respaldos. Cada día que juegas deja uno aquí.
backup-day = Un día anterior
backup-before-replant = Antes de replantar
backup-before-import = Antes de ser reemplazada
backup-before-new-game = Antes de reiniciar
backup-restore = Restaurar
restore-title = ¿Volver a este respaldo?
restore-incoming = Respaldo
toast-restored = Tu granja volvió
question-remove-backup-title = ¿Borrar este respaldo?
question-remove-backup = “{ $name }” se borrará para siempre.
question-remove-backup-yes = Borrar
start-over-title = ¿Empezar otra granja?
start-over-text = Tus campos, mejoras, semillas y metas, el caserío, las cintas, el Valle y el Rancho vuelven a cero. La granja anterior queda como respaldo y se quedan tus ajustes, el Arcade y el Reto diario, con sus cintas.

## Settings of the Valley and the Ranch

settings-group-valley = El Valle
settings-group-ranch-view = Rancho: vista
settings-group-ranch-controls = Rancho: controles
setting-creator-mode = Modo creador
setting-creator-mode-about = Pone el Taller en el menú principal y en el mapa, para crear tus minas, enemigos y objetos.
settings-group-playtest = Ayuda a quienes hacen el juego
setting-day-log = Anotar mis días
setting-day-log-about = Anota cómo fue cada día, en un archivo junto a tu partida. No se envía nada: lo entregas si quieres.
setting-field-of-view = Campo de visión
setting-sensitivity = Sensibilidad
setting-invert = Invertir el eje vertical
setting-head-bob = Vaivén de la cabeza
setting-centre-dot = Punto central
setting-use-mode = Usar herramienta
setting-auto-tool = Herramienta automática

## What's new

news-title = Novedades
news-version = Versión { $version }
news-close = ¡Vamos!
