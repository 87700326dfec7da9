# The player guide: the page on installing, moving a farm and trouble.

guide-install-title = Instalación y ayuda
guide-install-about = Pon el juego en tu dispositivo, lleva tu granja a otro y descubre qué hacer cuando algo sale mal.
guide-install-intro =
    El juego funciona en el navegador, en Windows, en Linux y en Android. La página de descargas muestra cuáles están disponibles y qué necesita cada uno. Si el tuyo no aparece, prueba en el navegador.

    Hasta ahora solo se probó en Linux, en el navegador Chromium y en una imitación de Windows. **No se ha probado en un Windows real, en un teléfono, en otros navegadores ni con una tarjeta gráfica real.**

## Installing

guide-install-web = { download-web }
guide-install-web-text =
    No hay nada que instalar: presiona “{ download-play }” en la página de descargas. Si usas un teléfono, ponlo de lado. Si la dirección del juego empieza con `https`, funciona sin conexión tras tu primera visita, y el menú del navegador puede agregarlo a tu pantalla de inicio como una app.

    Tu granja se guarda en ese navegador, en ese dispositivo. **Si borras los datos del navegador, la pierdes**, y lo mismo pasa al cerrar una ventana privada. Además, Safari la borra tras una semana sin visitas. El juego le pide al navegador que la conserve y, si este no lo promete, te recuerda de vez en cuando que la exportes.

    En un iPhone, la app de la pantalla de inicio no ve la granja que tienes en Safari. Expórtala en Safari e impórtala en la app.
guide-install-windows = { download-windows }
guide-install-windows-text =
    El juego es un solo archivo, sin instalador.

    1. Descárgalo y descomprímelo donde quieras.
    2. Abre `grandpas-farm.exe`.
    3. Windows puede mostrar un aviso, porque el juego no tiene firma de editor. Elige “Más información” y luego “Ejecutar de todas formas”.

    Para quitar el juego, borra su carpeta. Tu granja se guarda en otro lugar, y ahí se queda.
guide-install-linux = { download-linux }
guide-install-linux-text =
    El juego funciona desde su propia carpeta.

    1. Descárgalo y descomprímelo donde quieras.
    2. Abre `grandpas-farm`, o escribe `./grandpas-farm` en una terminal abierta en esa carpeta.
    3. Para agregarlo al menú de aplicaciones, ejecuta también `./install.sh`. No pide contraseña.

    Para quitar el juego, borra su carpeta y, si usaste `install.sh`, los archivos que te mostró. Tu granja se conserva.
guide-install-android = { download-android }
guide-install-android-text =
    El juego se consigue en su página de descargas, y no en una tienda de apps.

    1. Descárgalo en tu teléfono y abre el archivo.
    2. Cuando el teléfono lo pregunte, permite que el navegador instale apps.
    3. Termina la instalación y abre el juego.

    __Si desinstalas el juego o borras sus datos, pierdes tu granja__, así que expórtala antes.
guide-install-update = Cómo actualizar
guide-install-update-text =
    Para ver tu versión, presiona “{ news-title }” en el menú principal. Una granja antigua siempre se abre en un juego más nuevo.

    - __En el navegador__, la versión nueva se descarga sola, y un botón del menú principal te la ofrece. Si la dirección del juego no empieza con `https`, recarga la página.
    - __En Windows y Linux__, descarga la versión nueva y ábrela en lugar de la anterior. Si usaste `install.sh`, ejecuta el nuevo.
    - __En Android__, instala el archivo nuevo sobre el juego anterior. Si alguno de los dos lleva `debug` en el nombre, es una versión de prueba: exporta antes tu granja, porque el teléfono puede obligarte a desinstalar.

    Después de una actualización, la pantalla “{ news-title }” se abre una vez para mostrarte los cambios principales.

## Moving a farm

guide-install-move = Cómo llevar tu granja a otro dispositivo
guide-install-move-text =
    No hay cuentas, y las granjas no viajan solas. Puedes llevar la tuya de cualquier dispositivo a cualquier otro, con sus récords, repeticiones y paquetes.

    1. En el dispositivo anterior, abre [los ajustes](guide/settings) y presiona “{ profile-export }”. Una computadora guarda un archivo y te muestra dónde, y un navegador lo descarga. En Android, el juego te pregunta dónde guardarlo.
    2. Envía el archivo, o su texto completo, al dispositivo nuevo. El archivo es más seguro, porque algunas apps de chat cambian el texto.
    3. En el navegador o en Android, presiona “{ profile-import }” en los ajustes y luego “{ bring-in-file }” o “{ bring-in-paste }”. En Windows o Linux, suelta el archivo en la ventana del juego, o copia el texto y presiona “{ profile-import }”.
    4. El juego te muestra las dos granjas. Presiona “{ import-confirm }”.

    La granja que llega **ocupa el lugar de la que está abierta**, y esta queda como respaldo. Si la importación falla, la tuya queda como estaba. Para jugar con las dos, empieza antes una granja vacía e importa ahí: consulta { $farms }. Solo se exporta la granja en uso.

## Backups

guide-install-backups = Cómo volver a un respaldo
guide-install-backups-kept = { $count ->
    [one] El juego guarda un respaldo de tu último día de la historia.
   *[other] El juego guarda respaldos de tus últimos { $n } días de la historia.
} También hace uno antes de que replantes, importes, restaures o reinicies. Esos se quedan hasta que los borres, con la papelera que hay junto a cada uno.
guide-install-backups-text =
    Presiona “{ backups-title }” en los ajustes y luego “{ backup-restore }” junto al que quieras. El juego te muestra las dos granjas antes de cambiar nada.

    Tus ajustes y tus paquetes se conservan. Todo lo demás retrocede, incluidos los récords de Arcade, salvo el Reto diario. Solo un respaldo llamado “{ backup-before-import }” hace retroceder también el Reto diario.
capture-backups = Los respaldos, del más nuevo al más viejo.

## Trouble

guide-install-trouble = Cuando algo sale mal
guide-install-start = El juego no abre
guide-install-start-text =
    Primero revisa que tu dispositivo tenga lo que pide la página de descargas.

    - __En el navegador__, revisa la conexión y recarga. Si no basta, actualiza el navegador, activa su aceleración gráfica o prueba con otro.
    - __En Windows__, actualiza el controlador de video.
    - __En Linux__, instala el controlador de video Vulkan de tu sistema y, si tu escritorio usa Wayland, XWayland. Abre el juego desde una terminal para ver de qué se queja.
    - __En Android__, prueba a jugar en el navegador del teléfono.
guide-install-crash = El juego se detuvo solo
guide-install-crash-text =
    Cuando no puede seguir, el juego intenta guardar tu granja, con lo que llevas del día de la historia, y deja un informe. Envíaselo a quien te dio el juego.

    - __En el navegador__, presiona “{ download-web-report }” y luego “{ download-web-restart }”. Si el navegador solo pierde la imagen, el juego se abre de nuevo por sí solo.
    - __En Windows y Linux__, el informe es `crash.txt`, en la carpeta de tu primera granja. Un mensaje te avisa en el momento, o si no, la próxima vez que abras el juego.
    - __En Android__, al abrirlo de nuevo verás “{ notice-crashed-title }”. Presiona ahí “{ profile-export }” para guardar el informe.
guide-install-sound = No hay sonido
guide-install-sound-text =
    Cuando no encuentra una salida de audio, el juego sigue en silencio.

    - Revisa “{ setting-master-volume }”, “{ setting-music-volume }” y “{ setting-effects-volume }” en los ajustes, y también el volumen del dispositivo.
    - El navegador no suena hasta que haces clic, tocas o presionas una tecla en el juego. Fíjate también en que la pestaña no esté silenciada.
    - El sonido cambia de salida cuando conectas o desconectas los audífonos. Si no lo hace, pasa a otra ventana u otra app y vuelve.
guide-install-slow = El juego va lento
guide-install-slow-text =
    Cuanto más grande es la imagen, más cuesta dibujarla, así que empieza por ahí.

    - Desactiva “{ setting-full-screen }” y achica la ventana.
    - Activa “{ setting-reduced-effects }”.
    - En el navegador, cierra las demás pestañas y revisa que la aceleración gráfica esté activada.

    Si la imagen va fluida y solo los días de la historia se hacen lentos, revisa “{ setting-story-speed }”. Un menú que no tocas se queda quieto a propósito, para ahorrar energía.
guide-install-damaged = Tu partida está dañada
guide-install-damaged-text = El juego carga por sí solo el último respaldo válido y te avisa: “{ notice-recovered-title }”. Si no hay ninguno, muestra “{ notice-unrecovered-title }” y empieza una granja nueva. Entonces puedes importar una que hayas exportado antes.
guide-install-newer = Tu partida es de una versión más nueva
guide-install-newer-text = “{ notice-newer-title }” significa que esta granja ya se jugó en una versión posterior. No se perdió nada: descarga la versión más nueva y continúa. Mientras tanto puedes elegir “{ notice-play-unsaved }”, pero nada de lo que hagas se conserva. Una granja exportada desde una versión posterior también tiene que esperar a que actualices.
guide-install-open = Tu granja ya está abierta
guide-install-open-text = Solo una copia del juego a la vez puede guardar una granja. Si ves “{ notice-in-use-title }”, la tienes en otra ventana o en otra pestaña del navegador. Vuelve a esa, o cierra las dos y abre el juego de nuevo. No hay que borrar nada, ni siquiera tras un cierre inesperado.
guide-install-unsaved = El juego no puede guardar
guide-install-unsaved-text = Si ves “{ notice-disk-full-title }”, “{ notice-storage-full-title }” o “{ notice-unsaved-title }”, lo último que guardaste está a salvo. **Deja el juego abierto** y libera espacio: lo vuelve a intentar por sí solo. En el navegador, borrar respaldos viejos o paquetes hace lugar. Si no funciona, exporta tu granja antes de salir.

## Files

guide-install-files = Dónde se guarda tu granja
guide-column-device = Dónde juegas
guide-column-kept = Dónde está
guide-install-files-web = Dentro del navegador, sin carpeta que abrir.
guide-install-files-windows = En `%APPDATA%\grandpas-farm`. Pega eso en la barra de direcciones del Explorador de archivos.
guide-install-files-linux = Normalmente en `~/.local/share/grandpas-farm`.
guide-install-files-android = Dentro de la app, sin carpeta que abrir.
guide-install-files-text = Esa carpeta guarda tu primera granja, y las demás están dentro de ella, en `slots`. Lo que exportas va a Descargas o, si no existe, a Documentos o a `exports`, en la carpeta de la granja. Para ver la lista de todos los archivos, consulta { $folder }.
