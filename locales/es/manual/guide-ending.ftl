# Model-written translation of ../../en/manual/guide-ending.ftl.

## The finale

guide-ending-title = La gran final (spoilers)
guide-ending-about = ¡Spoilers! Léelo después de ver el final por tu cuenta, o si no te importa saberlo.
guide-ending-warning = Esta página cuenta cómo termina la historia, por eso queda fuera de la búsqueda. Para no arruinar la sorpresa, detente aquí y vuelve a { $homestead }.
guide-ending-fight = La pelea
guide-ending-fight-text =
    { boss-bramble } es la raíz de toda maleza. Despierta cuando queda lista la última etapa del caserío. Ve a la pestaña “{ homestead-tab-fair }” y presiona “{ finale-fight }”.

    Tienes { $breath } en un campo de { $side }×{ $side } parcelas, con tus mejoras, canteros y recuerdos. No vienen intrusos, y el café no da aliento. Su vida equivale a { $stomps } de tus pisotones, así que un mejor azadón no es un atajo.
guide-ending-shields = Usa los escudos de los nobles por turno, cada uno por una parte igual de su vida. El escudo detiene todo el daño, y se va después de { $lasts }. Rómpelo antes, y dale con todo.
guide-ending-tires =
    Perder no cuesta nada, y ella se cansa. Tras cada pelea que aguanta, le queda solo el { $share } de la vida y del tiempo de escudo que tenía. Salir pronto no la cansa.

    Su primera caída deja { $seeds }. La pelea no es un día de la cosecha: no te quedas con las monedas, y sus plantas no limpian ningún campo. Puedes volver a enfrentarla, otra vez con toda su fuerza.
guide-ending-scene = La última escena y los créditos
guide-ending-scene-text =
    El Abuelo y la Abuela están de vuelta, en el porche reparado. El Abuelo dice que te faltó un pedacito: una maleza diminuta, en el pasto. Tira hasta que salga.

    Luego, los créditos pasan junto a la huerta donde detonaste tu cadena más larga. “{ credits-skip }” los termina antes. La granja sigue siendo tuya, con todo lo que tiene.
guide-ending-years = Años duros
guide-ending-years-text =
    Después de tu victoria, al { $replanting } puedes pedir un año duro. Dura toda la cosecha. Vence al Rey en él para abrir el siguiente. Siempre puedes elegir un año normal.

    Cada año tiene su propia dificultad, más las de todos los anteriores. Replantar al terminarlo da más semillas.
guide-column-year = Año
guide-column-hardship = Dificultad
guide-column-more-seeds = Semillas extra
guide-ending-boulders = Cada uno recibe { $n } más.
guide-ending-ribbons = Las cintas secretas
guide-ending-saves = En la partida guardada
guide-ending-saves-text = Estas claves no aparecen en { $saves }.
technical-key-long_game-finale-hard_year = El año duro de esta cosecha, o `0` si es un año normal
technical-key-long_game-finale-hard_years_won = El año más duro en que cayó el Rey
technical-key-long_game-finale-last_weed_due = La pelea está ganada, y aún falta la última escena
technical-key-long_game-finale-tries = Peleas perdidas desde la última victoria; cada una facilita la siguiente
technical-key-long_game-finale-won = { boss-bramble } ya fue vencida
