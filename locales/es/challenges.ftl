# Model-written translation of ../en/challenges.ftl.

date-long = { $weekday }, { $day } de { $month } de { $year }
date-medium = { $day } de { $month } de { $year }
date-short = { $day }/{ $month }/{ $year }
weekday-1 = lunes
weekday-2 = martes
weekday-3 = miércoles
weekday-4 = jueves
weekday-5 = viernes
weekday-6 = sábado
weekday-7 = domingo
month-1 = enero
month-2 = febrero
month-3 = marzo
month-4 = abril
month-5 = mayo
month-6 = junio
month-7 = julio
month-8 = agosto
month-9 = septiembre
month-10 = octubre
month-11 = noviembre
month-12 = diciembre

arcade-title = Arcade
arcade-about = Cada nivel te presta su equipo: solo cuenta la habilidad.
arcade-level = Nivel { $n }
arcade-locked = Antes gana el nivel { $n }
arcade-play = Jugar
arcade-best-time = Mejor tiempo
arcade-within = En { $time } o menos
arcade-kit = Equipo del nivel
mission-title = Misión
mission-plants = { $count ->
    [one] Arranca { $n } planta
   *[other] Arranca { $n } plantas
}
mission-kind = { $kind }: arranca { $n }
mission-coins = { $count ->
    [one] Junta { $n } moneda
   *[other] Junta { $n } monedas
}
mission-boss = Por vencer: { $boss }
mission-star-lost-in = Pierdes estrella en { $n } s
mission-time-left = { $n } s para terminar
banner-mission-done = ¡Misión cumplida!
results-won = ¡Nivel { $n } ganado!
results-lost = Sin aliento
results-lost-tip = Mantén el pisotón, no pares y apunta a donde se amontonan las plantas.
results-time = Tiempo
results-garden = En la huerta
results-new-record = ¡Nuevo récord!
results-not-counted = Solo por diversión: no cuenta como récord
results-retry = Otra vez
results-next = Siguiente
results-to-map = Mapa
results-done = Listo

daily-title = Reto diario
daily-about = Un solo campo para todo el mundo, nuevo cada día. Junta todas las monedas que puedas. Repite cuanto quieras: cuenta tu mejor intento.
daily-boss-at = Llega a los { $time }
daily-board = Campo de { $side }×{ $side }
daily-weekend = ¡Fin de semana!
daily-play = Jugar el de hoy
daily-best-today = Récord de hoy
daily-best-ever = Récord total
daily-streak = Racha
daily-days-played = Días jugados
daily-attempts-today = Intentos hoy
daily-chart = Últimos { $n } días
daily-history = Todos los días jugados
daily-history-none = Juega el campo de hoy y empieza una racha.
daily-attempts = { $count ->
    [one] { $n } intento
   *[other] { $n } intentos
}
daily-streak-days = { $count ->
    [one] { $n } día
   *[other] { $n } días
}
daily-score = Puntos
daily-record = Récord: { $n }
daily-infestation-in = Plaga en { $n } s
ranking-title = Ranking de hoy
ranking-you = Tú
ranking-guest = Alguien más
ranking-none = Aquí se clasifican tus intentos y las repeticiones de tus amistades.

share-button = Compartir
share-title = Comparte tu puntaje
share-message = Junté { $score } monedas en el Reto diario de { $game } del { $date }. Racha: { $streak }. ¿Puedes superarme?
share-whatsapp = WhatsApp
share-x = X
share-discord = Competir en Discord
share-copy = Copiar
share-copy-about = Copiar toma el texto y guarda una imagen del campo.
notice-shared-title = Copiado
notice-shared = El texto está en el portapapeles, y la imagen del campo, en el archivo de abajo.
notice-score-handed-title = Tu partida está lista para Discord
notice-score-handed = Está en el portapapeles y en el archivo de abajo. En un servidor con el bot del Valle, escribe /puntuar y pégala, o adjunta el archivo.
notice-no-browser-title = El enlace no se abrió
notice-no-browser = Ningún navegador respondió. Usa el botón Copiar.
notice-no-clipboard = No se pudo usar el portapapeles, pero se guardó el archivo de abajo.
notice-not-copied-title = Solo se guardó la imagen
share-link-about = Lleva un enlace, donde un amigo puede competir con tu fantasma.
link-dare = ¡Un amigo te reta a superarlo! El campo es el mismo para los dos, y su fantasma desmaleza a tu lado.
link-dare-grandpa = Un amigo te envió este campo. El fantasma del Abuelo competirá contigo en él.
notice-link-refused-title = Este enlace no se puede abrir
link-refused-broken = Se cortó o cambió por el camino. Pídele a tu amigo que lo envíe entero otra vez.
link-refused-too-large = Es mucho más largo que cualquier enlace que crea el juego.
link-refused-other-version = Se jugó con otras reglas. Puede que uno de los dos necesite una versión más nueva del juego.
link-refused-future = Su Reto diario aún no empieza. Revisa la fecha de tu dispositivo.

replay-title = Repetición
replay-watch = Ver
replay-race = Competir
replay-export = Exportar
replay-open = Abrir repetición
replay-best = Mejor intento
replay-ghost = Fantasma
replay-checked = Se recreó jugada por jugada: el resultado es real.
replay-official = Campo oficial.
replay-unofficial = No es el campo oficial, así que no cuenta como récord.
replay-ends-day = Ver o competir termina el día que estás jugando.
replay-unfinished = Misión sin cumplir
replay-ghost-beaten = ¡Venciste al fantasma!
replay-ghost-won = El fantasma sigue ganando
notice-replay-exported-title = Repetición exportada
notice-replay-exported = Está en el archivo de abajo y en el portapapeles. Quien la reciba puede soltar el archivo en la ventana del juego o pegar el texto.
notice-replay-refused-title = No se puede abrir esta repetición
replay-refused-not-a-replay = Esto no es una repetición. Suelta un archivo de repetición en esta ventana, o copia su texto y pégalo.
replay-refused-cut-short = Está incompleta. Cópiala entera, hasta la palabra END.
replay-refused-edited = Se modificó después de grabarse.
replay-refused-newer = Viene de una versión más nueva del juego. Actualízalo para verla.
replay-refused-too-large = Es demasiado grande para ser una repetición.
replay-refused-unreadable = El archivo no está o no se puede leer.

pause-restart = Reiniciar
pause-leave = Salir
replant-keep-challenges = Arcade y Reto diario
help-arcade-title = Arcade y Reto diario
help-arcade = Niveles y campos diarios con equipo fijo. Termina un nivel con aliento de sobra para ganar más estrellas.
help-replays-title = Repeticiones
help-replays = Tus mejores intentos se guardan. Mira uno, compite con su fantasma o suelta el de otra persona en esta ventana.
