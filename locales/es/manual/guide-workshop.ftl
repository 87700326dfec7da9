## The Workshop

guide-workshop-title = { workshop-title }
guide-workshop-about = Una guía para quien crea: haz tus propios objetos, enemigos, zonas y ofertas para el Valle.
guide-workshop-intro = { $valley } está hecho de paquetes: archivos que enumeran sus objetos, enemigos, zonas y ofertas. El Taller edita tus propios paquetes dentro del juego, sin programar. El formato del archivo y todos los campos están en { $format }.
guide-workshop-open = Cómo abrir el Taller
guide-workshop-open-text =
    Activa el “{ setting-creator-mode }” en { $settings }. El Taller aparece entonces en el menú principal y en el mapa del Valle. Tus paquetes cuentan en el juego con el modo activado o desactivado.

    El botón de arriba muestra el paquete de la lista y pasa al siguiente; el signo más a su lado crea un paquete. El “{ workshop-base }” es el del juego, y es de solo lectura: al guardar una de sus entradas, tu paquete recibe una copia que la reemplaza. Elimina la copia para recuperar la original. Si aún no tienes un paquete, el primer guardado crea `my-pack.json`.
guide-workshop-editors = Los editores
guide-workshop-editors-text =
    Elige un tipo de entrada a la izquierda. Luego elige una entrada para editarla, o presiona “{ workshop-new }”, parte de una plantilla o de una copia y escribe un nombre. Su clave, con la que la identifican los paquetes y los comandos, sigue al nombre hasta que guardas.

    Cada editor es un formulario con secciones, con la entrada al lado tal como la verán los jugadores. Cada campo dice para qué sirve y cuál es su valor por defecto, y nada se escribe hasta que presionas “{ workshop-save }”. El globo junto a un texto lo divide en uno para cada idioma.
capture-workshop-level = Las recompensas de un nivel, con un error junto a un objeto mal escrito, y el nivel tal como lo verán los jugadores.
guide-workshop-errors = Errores
guide-workshop-errors-text =
    Cada cambio se comprueba al instante. Un campo con error se pone rojo y dice qué espera, y su sección muestra una señal de alerta. Una entrada con errores no se puede guardar. Tampoco puedes eliminar ni renombrar una que otra todavía usa.

    Algunas cosas son solo avisos, y no impiden guardar: un objeto que los jugadores no pueden conseguir, una oferta que no cuesta nada y una imagen que no existe.
guide-workshop-odds = Probabilidades
guide-workshop-odds-text = Las recompensas, el botín y los enemigos de un nivel son tablas. Una tabla tiene una cantidad de sorteos, y cada fila tiene un peso. La barra y el porcentaje junto a una fila son su probabilidad en un sorteo, y siguen cada cambio de peso.
guide-workshop-json = La vista JSON
guide-workshop-json-text = “{ workshop-as-json }” muestra la sección abierta tal como queda en el archivo, y “{ workshop-edit-json }” te deja escribir o pegar encima. Un texto que no es JSON se rechaza, con su línea y su columna. “{ workshop-as-form }” vuelve al formulario.
guide-workshop-try = Cómo probar un nivel
guide-workshop-try-text = En el editor de un nivel o de una zona, “{ workshop-try }” juega la entrada tal como está, guardada o no. Vas como un jugador desechable, con la herramienta más simple que sirva y equipo intermedio. Los bloqueos, las esperas y las fechas del nivel no te detienen, y no se guarda nada de lo que ganes o pierdas.
guide-workshop-undo = Cómo deshacer
guide-workshop-undo-text = Las flechas de arriba deshacen y rehacen, y Ctrl+Z también deshace. En un editor recorren tus cambios en esa entrada. En la lista revierten tus últimos guardados y eliminaciones, hasta que sales del juego. “{ button-cancel }” y salir del juego preguntan antes de descartar cambios sin guardar. Si el juego se cierra sin preguntar, el Taller vuelve a abrir la entrada con tus cambios.
guide-workshop-commands = El cuadro de comandos
guide-workshop-commands-text = Presiona `/` o `!`, o el botón “{ workshop-command }”, y escribe un comando y una clave. Tab completa el comando, y el juego te pide la clave si la omites. Cada comando tiene una forma en inglés y otra en español, y ambas funcionan en cualquier idioma, con o sin el `!`. Los demás tipos no tienen comando: ábrelos desde la lista.
guide-workshop-command-create = { $kind }: crea con una clave nueva
guide-workshop-command-edit = { $kind }: abre por su clave
guide-workshop-command-level = { $kind }: indica la clave de la zona y un número para abrir o crear ese nivel. Sin número, crea el siguiente.
guide-workshop-example = Ejemplo: una cantera
guide-workshop-example-text = La forma más rápida de tener una mina es la plantilla “{ workshop-template-mine }”. Este ejemplo hace una desde cero, con comandos: crea un pico, un enemigo, una mina con un nivel y una oferta. Sigue el orden, porque una entrada solo puede mencionar lo que ya está guardado, y presiona “{ workshop-save }” al final de cada paso.
guide-workshop-name-item = Pico de Pizarra
guide-workshop-name-mob = Escarabajo de Pizarra
guide-workshop-name-area = La Cantera
guide-workshop-step-item = El pico
guide-workshop-step-item-text = Escribe { $command } en el cuadro de comandos y completa estos campos. El aviso de que aún no se puede conseguir sigue hasta el último paso.
guide-workshop-step-mob = El enemigo
guide-workshop-step-mob-text = Escribe { $command }. No necesita botín.
guide-workshop-step-area = La mina
guide-workshop-step-area-text = Escribe { $command }. El tipo de una zona decide su juego y su paisaje.
guide-workshop-step-level = Su primer nivel
guide-workshop-step-level-text = Escribe { $command }. Al principio pide cualquier pico: haz que pida uno mejor.
guide-workshop-paste-rewards = Podrías completar las tablas fila por fila, pero pegar es más rápido. Abre “{ workshop-section-rewards }”, presiona “{ workshop-as-json }” y “{ workshop-edit-json }”, y reemplaza el texto por este:
guide-workshop-paste-mobs = Haz lo mismo en “{ workshop-section-mobs }”:
guide-workshop-paste-then = De vuelta en el formulario, las recompensas muestran { $stone } para la piedra y { $acorns } para las bellotas, que en el archivo se llaman `coins`. Presiona “{ workshop-try }” antes de guardar.
guide-workshop-step-offer = La oferta
guide-workshop-step-offer-text = Escribe { $command }. Una oferta puede tener la misma clave que su objeto.
guide-workshop-example-end = Ahora la cantera está en el mapa del Valle, en “{ valley-further }”, y el pico, en la tienda.
guide-workshop-files = Dónde están los paquetes
guide-workshop-files-text = Cada paquete es un archivo JSON en `packs/`, dentro de la carpeta de tu perfil (consulta { $folder }). Puedes editarlo allí con el juego abierto: se vuelve a leer cuando entras al Valle o al Taller.
guide-workshop-files-order = Los paquetes se aplican sobre el paquete base en el orden de sus nombres de archivo. Si la clave coincide, gana la última entrada, y es la que edita el Taller. Un paquete solo puede mencionar sus propias entradas y las de los anteriores.
guide-workshop-files-broken = Un paquete con errores se omite, con un aviso, y los demás siguen funcionando.
guide-workshop-files-removed = La papelera sobre la lista quita un paquete entero. Sus objetos quedan en tu partida, sin uso, y vuelven con él.
guide-workshop-files-pictures = Para usar una imagen tuya, suelta un archivo PNG en el juego con la entrada abierta: queda dentro del paquete. No se descarga nada.
guide-workshop-files-share = “{ workshop-share }” pide un nombre si el paquete no tiene y lo escribe en un único archivo, con imágenes y todo. Salvo en Android, también lo copia. Un amigo suelta el archivo en su juego, o lo copia y presiona “{ workshop-import }”, que en el navegador o en Android también deja elegir un archivo. Un perfil exportado también lleva tus paquetes.
guide-workshop-check = Cómo comprobar un paquete desde la terminal
guide-workshop-check-text = `pack check` enumera todos los errores y avisos, con su línea. `balance-sim` se compila desde el código fuente del juego: sus bots viven en el Valle con tu paquete, e informa sus ingresos y su equipo, lo que no se puede conseguir y cualquier ciclo que cree algo de la nada. Las opciones están en { $commands }.
