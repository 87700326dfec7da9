guide-discord-title = En Discord
guide-discord-about = El Valle en el servidor de tu comunidad, y un ranking del Reto diario.
guide-discord-intro =
    Un servidor con el bot es un Valle aparte, con las mismas reglas (consulta { $valley }). Allí, tus bellotas, tu bolsa y tu progreso pertenecen a ese servidor, no a tu granja. Quien administra el servidor puede agregar el bot: consulta { $hosting }.
guide-discord-start = Tus primeros minutos
guide-discord-start-claim = Recibe el regalo del Abuelo con `/{ slash-claim }`. También te cura, y crece mientras vuelvas cada día.
guide-discord-start-plant = Trabaja en las huertas con `/{ slash-plant }`. Presiona la hilera con más zanahorias, en dos rondas. Con un acierto superas el viaje, y con dos ganas botín extra.
guide-discord-start-shop = Compra un pico en `/{ slash-shop }` y se abre `/{ slash-mine }`. Échale un vistazo a `/{ slash-requests }`: los aldeanos pagan con equipo.
guide-discord-differences = Si no indicas un nivel, el viaje va al más alto al que puedes entrar y del que lograrías volver. Las Semillas Raras se pagan en bellotas, y las mejoras en la granja no cuentan. Un objeto regalado conserva su desgaste y sus mutaciones.
guide-discord-daily = Tu Reto diario en el ranking
guide-discord-daily-text =
    En el juego, haz el { $daily }, presiona “{ share-button }” y luego “{ share-discord }”. En el servidor, usa `/{ slash-score }` y pega tu partida, o adjunta el archivo. El bot la recrea para calcular el puntaje y guarda la mejor. Eso demuestra el puntaje, pero no quién jugó.

    Un Reto diario sigue abierto mientras sea esa fecha en algún lugar del mundo. Una partida es de quien la envía primero, y en un empate gana la que llegó antes. `/{ slash-daily }` muestra el ranking y las rachas, y te da la partida de cualquiera para que compitas con ella.
guide-discord-players = Comandos para quienes juegan
guide-discord-players-text = Discord los muestra en tu idioma. Lo que va entre corchetes es opcional. Si quien aloja el bot lo permite, todos funcionan también como mensaje, en cualquiera de los idiomas: `!{ slash-mine }`. En ese caso, pon entre comillas un nombre de varias palabras si le sigue algo más.
guide-discord-staff = Comandos para el staff
guide-discord-staff-text =
    El staff son quienes pueden gestionar el servidor o tienen un rol elegido con `/{ slash-setup }`. Un editor tiene un botón por sección, como en el { $workshop }, y acepta JSON con el formato descrito en { $packs }. Nada cambia hasta que guardas, y lo que guardas reemplaza cualquier entrada del paquete base con la misma clave.

    Una recompensa cuyo `roleId` es el ID de un rol de Discord otorga ese rol. Para guardarla necesitas el permiso Gestionar roles y un rol más alto, y se rechaza cualquier rol con poderes de moderación.
