# Model-written translation of ../en/common.ftl.

game-title = La Granja del Abuelo
language-name = Español

number-million = { $n } M
number-billion = { $n } mil M
number-trillion = { $n } B
number-seconds = { $n } s
number-percent = { $n }%
number-per-second = { $n }/s
number-factor = ×{ $n }
number-degrees = { $n }°
number-gain = +{ $n }
number-of = { $done } / { $total }

button-ok = Aceptar
button-cancel = Cancelar
button-back = Volver
button-skip = Saltar
button-quit = Salir
field-number = Campo { $n }
field-and-day = Campo { $field } · Día { $day }
field-progress = { $done } / { $total } plantas
seeds-count = { $count ->
    [one] { $n } Semilla Rara
   *[other] { $n } Semillas Raras
}

title-tagline = La maleza tiene cara. Tú tienes azadón.
title-play = Jugar
title-continue = Continuar

notice-recovered-title = Tu granja está a salvo
notice-recovered = La partida estaba dañada o no apareció, así que se cargó el último respaldo válido.
notice-unrecovered-title = No se pudo leer la partida
notice-unrecovered = La partida está dañada y no hay un respaldo válido, así que esta es una granja nueva.
notice-set-aside = El archivo dañado se conserva como { $file }
notice-newer-title = Partida de una versión más nueva
notice-newer = Actualiza La Granja del Abuelo para continuarla. La partida sigue intacta, y nada de lo que hagas ahora se guardará.
notice-in-use-title = La granja ya está abierta
notice-in-use = Otra copia del juego está usando esta partida. Puedes echar un vistazo, pero nada de lo que hagas aquí se guardará.
notice-unavailable-title = No se puede abrir la partida
notice-unavailable = Sigue intacta, y nada de lo que hagas ahora se guardará.
notice-disk-full-title = El disco está lleno
notice-disk-full = Lo último que guardaste está a salvo. Libera espacio y deja el juego abierto: guardará en cuanto pueda.
notice-unsaved-title = No se pudo guardar
notice-unsaved = Lo último que guardaste está a salvo. Deja el juego abierto: guardará en cuanto pueda.
notice-exported-title = Perfil exportado
notice-exported = Está en el archivo de abajo y en el portapapeles. En el otro dispositivo, suelta el archivo en la ventana del juego o pega ahí el texto.
notice-export-failed-title = No se exportó nada
notice-export-failed = No se pudo escribir el archivo.
notice-import-failed-title = Eso no se puede abrir como perfil
notice-import-failed = No se cambió nada. Suelta un perfil exportado en esta ventana, o copia su texto y elige Importar.
notice-import-newer = Viene de una versión más nueva del juego. No se cambió nada.
notice-import-failed-choose = No se cambió nada. Elige un perfil exportado por el juego, o copia todo su texto y pégalo.
notice-import-curly = Un editor o una aplicación de chat le cambió las comillas. Envíalo como archivo. Aquí no se cambió nada.
notice-not-replaced-title = Tu granja no se reemplazó
notice-import-no-room = No hay espacio para guardar las dos granjas, así que la tuya quedó como estaba. Libera espacio o borra respaldos viejos en los ajustes.
notice-import-unwritable = No se pudo escribir la nueva, así que la tuya quedó como estaba.
notice-no-paste-title = Este navegador no pega aquí
notice-no-paste = Elige un archivo. Con teclado, también sirve Ctrl+V o Cmd+V.
notice-storage-full-title = El almacenamiento del navegador está lleno
notice-storage-full = Tu última partida guardada está a salvo. Exporta tu granja y borra respaldos viejos en los ajustes o paquetes en el Taller. El juego guardará en cuanto pueda.
notice-at-risk-title = Guarda una copia de tu granja
notice-at-risk = Este navegador no prometió conservarla, y Safari la borra tras una semana sin visitas. Expórtala de vez en cuando, o agrega el juego a tu pantalla de inicio e impórtala allí.
notice-picking-title = Eso no terminó
notice-picking = El teléfono cerró el juego mientras elegías el archivo. Hazlo de nuevo: si estabas guardando, el archivo sigue vacío.
toast-not-copied = Este navegador no copia aquí
notice-later = Después
notice-crashed-title = El juego se detuvo la última vez
notice-crashed = ¡Perdón! Dejó un informe. Si se lo envías a quien te dio el juego, ayudará a arreglarlo.
crash-fault = ¡Perdón! Algo salió mal y el juego tiene que detenerse.
crash-graphics-lost = La tarjeta gráfica dejó de responder, así que el juego tiene que detenerse. Si vuelve a pasar, actualiza el controlador de gráficos.
crash-no-graphics = El juego no encontró un dispositivo gráfico que pueda usar. Actualiza el controlador de gráficos o, en Linux, instala uno para Vulkan, como mesa-vulkan-drivers.
crash-no-display = El juego no pudo abrir una ventana. En Linux necesita X11 o XWayland, con sus bibliotecas.
crash-saved = Tu granja está guardada.
crash-log = Hay un informe en { $file }
notice-play-unsaved = Jugar sin guardar
toast-saved-again = ¡Guardado!
toast-reloaded = Recargado
notice-reload-failed-title = No se pudo usar ese cambio
notice-reload-failed = Corrige el archivo y guárdalo otra vez. Mientras tanto, el juego conserva la última versión buena.
toast-not-saving = Sin guardar
notice-quit-unsaved-title = Tu último avance no está guardado
notice-quit-unsaved = El juego no pudo guardar. Resuélvelo y espera un momento, o exporta tu perfil, antes de salir.
notice-quit-anyway = Salir de todos modos
