# Model-written translation of ../../en/manual/guide-challenges.ftl.

## Arcade

guide-arcade-title = Arcade
guide-arcade-about = Niveles sin fin, con equipo prestado, una misión y estrellas por ganar.
guide-arcade-intro = El Arcade es un camino de niveles sin fin, donde cada victoria abre el siguiente. Cada nivel tiene su campo y su equipo fijos, iguales para todo el mundo. Tu granero no influye, no hay huerta y los jefes no tienen escudo.
capture-arcade = El mapa del Arcade.
guide-arcade-missions = Misiones
guide-arcade-missions-text = Tienes { $breath } de aliento para arrancar cierta cantidad de plantas, arrancar cierta cantidad de un tipo o juntar monedas. Cuando la misión pide un tipo, este recibe { $favour } su peso habitual en la mezcla. El intento termina en cuanto lo logras.
guide-arcade-boss-text = { $count ->
    [one] Cada región del mapa tiene { $n } nivel, que es de jefe. Llega a los { $start }, en un campo de { $side }×{ $side } parcelas, y tú recibes { $extra } de aliento extra. No suelta Semillas Raras.
   *[other] Cada región del mapa tiene { $n } niveles, y el último es de jefe. Llega a los { $start }, en un campo de { $side }×{ $side } parcelas, y tú recibes { $extra } de aliento extra. No suelta Semillas Raras.
}
guide-arcade-stars = Estrellas
guide-arcade-stars-text = Cuanto más aliento te sobra, más estrellas ganas. La tarjeta de la misión muestra cuánto falta para perder la próxima. El récord de un nivel es el de más estrellas y, si hay empate, el de menor tiempo. Ese intento se guarda: consulta { $replays }.
capture-arcade-results = El resultado de un nivel.
guide-arcade-kit = El equipo
guide-arcade-kit-text = Cada nivel suma un { $damage } del daño del primero, mientras que la dureza de las plantas { $health } de un nivel al siguiente. Tarde o temprano, ellas toman la delantera. También te prestan estas mejoras:
guide-arcade-every = { $count ->
    [one] Cada nivel del Arcade
   *[other] Cada { $n } niveles del Arcade
}
guide-arcade-tip-plants = Cuando sirve cualquier planta, una maleza cuenta tanto como un tocón. Deja las duras en pie.
guide-arcade-tip-coins = Las monedas solo cuentan cuando las juntas, y el pisotón hace que las plantas suelten más.
guide-arcade-tip-retry = Un nivel siempre empieza igual. Apréndete dónde están los manchones y espera ahí a que arranque el reloj.
guide-arcade-levels = Los niveles
guide-arcade-levels-text = Este es el camino hasta el nivel { $last }. De ahí sigue, cada vez más difícil.
guide-arcade-region = Niveles { $first } a { $last }: { $biome }
guide-arcade-boss = { $boss }, con { $health } de vida

## The Daily

guide-daily-title = Reto diario
guide-daily-about = Un campo nuevo cada día para todo el mundo, con una racha que cuidar y un puntaje que compartir.
guide-daily-intro = Cada fecha tiene su campo, igual para todo el mundo, sin huerta y sin escudo para el jefe. Tu puntaje son las monedas enteras que juntas. Repite cuanto quieras: cuenta el mejor intento. La pantalla del Reto diario muestra tu historial, tu racha y el ranking de hoy.
capture-daily = El campo de hoy, con tus récords y tu historial.
guide-daily-board = El campo de hoy
guide-daily-board-text = El campo sigue tu fecha local, así que cambia a tu medianoche. El equipo y la dureza de las plantas son los del nivel { $level } del { $arcade }, con un { $golden } más de probabilidad de que un brote salga dorado. Un jefe llega a los { $start }.
guide-daily-weekdays = De lunes a viernes
guide-daily-weekend = Sábado y domingo
guide-daily-medals = Medallas, y competir con el Abuelo
guide-daily-medals-text = El Abuelo también juega cada campo, y su puntaje fija las medallas. La pantalla del Reto diario muestra cuánto pide hoy cada una. Tu mejor intento de cada fecha conserva su medalla, y las medallas desbloquean cosas para estrenar: consulta { $wardrobe }.
guide-daily-grandpa = “{ daily-race-grandpa }” abre el campo de hoy junto a su fantasma. Tu intento cuenta como cualquier otro.
guide-column-medal = Medalla
guide-column-pass = Supera esta parte de su puntaje
guide-daily-streaks = Rachas
guide-daily-streaks-text = Juega días seguidos para armar una racha. Cuenta cualquier intento terminado, y también el que abandonas después de sumar puntos. La racha se calcula con las fechas en que jugaste, así que ni los viajes ni un reloj mal puesto borran nada.
guide-streak-run = La medianoche llega a mitad de un intento
guide-streak-run-then = El intento es de la fecha local en que empezó.
guide-streak-yesterday = Jugaste ayer, y hoy todavía no
guide-streak-yesterday-then = La racha sigue.
guide-streak-missed = Pasas una fecha entera sin jugar
guide-streak-missed-then = La racha termina.
guide-streak-date-line = Cruzas la línea de cambio de fecha, y tu zona horaria se adelanta { $hours } h o más
guide-streak-date-line-then = Se te perdona la fecha que saltaste.
guide-streak-twice = Vives la misma fecha dos veces
guide-streak-twice-then = Cuenta como un solo día, con el mejor puntaje.
guide-streak-back = Tu reloj se atrasa
guide-streak-back-then = No se pierde nada. Una racha que termina después de hoy sigue valiendo.
guide-streak-forward = Tu reloj se adelanta
guide-streak-forward-then = La racha parece terminada hasta que corrijas el reloj.
guide-daily-friends = Con tus amistades
guide-daily-friends-text =
    “{ share-button }” abre WhatsApp o X con tu puntaje. “{ share-copy }”, en cambio, copia el texto y guarda una imagen del campo. “{ share-discord }” te entrega tu mejor partida, para el ranking de un servidor que tenga el bot.

    Si el juego conoce su dirección en la web, tu puntaje lleva un enlace. Quien lo abre recibe el campo de esa fecha en su navegador, y compite con tu fantasma. También puede copiar el enlace y elegir “{ replay-open }”, en el juego de cualquier dispositivo. En X, un enlace largo va sin tu fantasma. **Los enlaces no se han probado en WhatsApp ni en X reales.**

    El ranking vive en tu dispositivo. Para sumar a alguien, abre su repetición de ese Reto diario: consulta { $replays }. El nombre del archivo pasa a ser el suyo, así que `Ana.txt` aparece como Ana. Hay más detalles en { $ranking }.
guide-daily-tip-golden = Solo cuentan las monedas. Ve primero por los hongos dorados y remátalos de un pisotón.
guide-daily-tip-boss = La tarjeta muestra cuánto falta para la plaga. Quédate cerca del centro cuando llegue el jefe.
guide-daily-tip-sweep = Usa el primer intento para reconocer el terreno, y termina todos juntando monedas.

## Replays

guide-replays-title = Repeticiones
guide-replays-about = Mira tus mejores intentos, compite con sus fantasmas e intercámbialos con tus amistades.
guide-replays-intro = El juego guarda como repetición tu mejor intento de cada nivel del Arcade, de cada Reto diario y de cada concurso de la Feria. Los días de la historia no se graban.
guide-replays-yours = Ver, competir, exportar
guide-replays-watch = Reproduce el intento. Puedes acelerarlo o verlo más lento.
guide-replays-race = Juegas el mismo campo, junto a un círculo fantasma que repite el intento. El fantasma no toca tus plantas ni tus monedas.
guide-replays-export = Guarda el intento en un pequeño archivo de texto. Salvo en Android, también lo copia al portapapeles.
guide-replays-timeline = Mientras miras, arrastra la línea de tiempo a cualquier momento, o mantén izquierda o derecha, en las teclas o en la palanca, para retroceder y avanzar. Los botones de abajo vuelven al principio y detienen la imagen.
guide-replays-friends = Cómo abrir la de otra persona
guide-replays-friends-text =
    Suelta el archivo en la ventana del juego. O copia su texto, aunque venga con el resto del mensaje, y presiona Ctrl+V o elige “{ replay-open }”. En el navegador o en Android, ese botón también te deja elegir un archivo.

    El juego recrea el intento antes de mostrar el resultado, así que el puntaje siempre es lo que de verdad rinden esas jugadas.
capture-replay = Una repetición abierta, lista para ver o competir.
guide-replays-records = Qué cuenta como récord
guide-replays-records-text = Mirar nunca cuenta como récord. Al competir, tu intento cuenta si el campo es el oficial de un nivel del Arcade o de un concurso que ya abriste, o del Reto diario de hoy. Lo demás es solo por diversión. Las reglas exactas están en { $records }.
guide-replays-trouble = Si no se abre
guide-replays-trouble-text = El juego te dice por qué. Si el texto quedó incompleto, cópialo otra vez, hasta `.END`. Si viene de una versión más nueva del juego, actualiza la tuya. Las repeticiones de versiones anteriores siguen funcionando. Todos los mensajes están en { $refusals }.
