# Model-written translation of ../../en/manual/guide-farm.ftl.

## Plants and animals

guide-plants-title = Plantas y animales
guide-plants-about = Qué crece en la granja, cuánto paga y quién más anda tras las monedas.
guide-plants-intro = Todas las plantas cuentan igual para limpiar un campo, pero el esfuerzo y la paga cambian mucho. Estos son sus valores al empezar una partida nueva. Ambos suben a medida que avanzas: consulta { $fields }.
guide-plants-kinds = Conoce tu maleza
guide-plant-weed = Mucha mala cara y poca raíz. Paga poco, pero nada limpia un campo más rápido que un buen manchón.
guide-plant-burr = Pican más que la maleza y se aferran un poco más. Atrapa varios a la vez en el círculo.
guide-plant-mushroom = Firmes, pero valen la pena. Mantenlos cerca del centro del círculo, donde el golpe es más fuerte.
guide-plant-anthill = La única planta que juega en tu contra: mientras sigue en pie, manda hormigas a robar tus monedas. Arráncala antes de trabajar a su alrededor.
guide-plant-stump = Tardan en salir, pero esconden buenos ahorros. Pisotea uno mientras el borde del círculo se ocupa de sus vecinos.
guide-plant-golden = Una pequeña fortuna en un tallo blando. Déjalo todo y, si puedes, remátalo de un pisotón.
guide-plants-grows = Proporción en cada campo:
guide-plants-luck = No crecen solos en ningún campo. Con la mejora { $upgrade }, cualquier brote puede salir dorado. También aparecen en el { $daily }.
guide-plants-animals = Animales
guide-plants-ants = Hormigas
guide-plants-ants-text =
    Mientras haya monedas en el suelo, cada hormiguero manda una hormiga a buscarlas cada { $interval }, hasta sumar { $most } en el campo. La moneda que llega al hormiguero se pierde, igual que la que una hormiga aún carga al anochecer.

    Los golpes no les hacen nada. Un pisotón las aplasta y libera lo que llevan. Arrancar el hormiguero evita que salgan más, pero las que ya salieron saben volver a casa.
guide-plants-hens-text = Cada nivel de { $upgrade } suma una gallina. Elige una planta para ella sola y la picotea cada { $interval } hasta acabarla. Cuenta como arrancada, pero juntar las monedas te toca a ti. Las gallinas no se meten con los jefes.
guide-plants-hens-eat = Comen:
guide-plants-crows-text = Cada nivel de { $upgrade } suma un cuervo. Vuela a la moneda más cercana del suelo, la recoge por ti y busca la siguiente. Los cuervos hacen buena pareja con las gallinas, que dejan monedas por todo el campo.
guide-plants-garden = Las hormigas también se llevan cultivos maduros, y las gallinas persiguen topos y caracoles: consulta { $yard }. Cuando tienes canteros, cada planta que arranca una gallina pronto da lugar a otra, salvo que sea de una horda.

## Fields

guide-fields-title = Campos
guide-fields-about = Los campos de la granja, qué crece en cada uno y las tierras sin fin de más allá.
guide-fields-intro = Recuperas la granja un campo a la vez. Cada uno es más duro que el anterior, y paga mejor.
guide-fields-garden = Los campos de la historia también traen canteros, cultivos, intrusos y cosas que sortear al plantar: consulta { $garden }.
guide-fields-clearing = Cómo limpiar un campo
guide-fields-clearing-text =
    Las plantas arrancadas se suman de un día a otro. El campo queda limpio al anochecer del día en que alcanzas su meta, y lo que sobra cuenta para el siguiente.

    El campo se resiste a medida que avanzas: al final, las plantas tienen hasta { $toughness }.

    En el campo { $field } no basta con la meta. Todavía queda alguien por vencer: { $king }.
guide-fields-story = Los campos de la historia
guide-biome-meadow = Queda a la puerta de casa y es casi pura maleza tierna. Buen lugar para tomarle el peso a la bota.
guide-biome-orchard = El huerto de la Abuela se llenó de abrojos. Aquí, más daño hace toda la diferencia.
guide-biome-flats = Seco, abierto y lleno de hormigas. Junta las monedas apenas caigan, o alguien más lo hará.
guide-biome-marsh = Suelo mojado y tocones tercos. El trabajo es más lento, y cada planta vale más.
guide-biome-hollow = Hongos hasta donde alcanza la vista y, entre ellos, algo con corona.
guide-fields-wilds = Después de la historia
guide-fields-wilds-text =
    Desde el campo { $field }, el juego inventa campos sin fin, cada uno con su nombre, sus colores y sus plantas. Son propios de tu granja, y vuelven iguales después de replantar.

    Todos parten de la mezcla de abajo. El peso de cada tipo varía hasta un { $spread }, y luego un tipo favorito recibe { $favourite } su peso.
guide-fields-wilds-names = Cada campo se parece a su nombre: de él salen el paisaje, la luz y los animales.
guide-fields-wilds-features = { $count ->
    [one] El nombre también elige una de las cosas que ocupan parcelas, como manzanos en una arboleda o charcos junto a un arroyo. Cada campo tiene solo ese tipo. Consulta { $features }.
   *[other] El nombre también elige una de las cosas que ocupan parcelas, como manzanos en una arboleda o charcos junto a un arroyo. Cada campo tiene { $n } tipos en total. Consulta { $features }.
}
guide-fields-table = Campo por campo
guide-fields-table-text = Los valores son los del inicio de cada campo, en tu primera cosecha y sin mejoras. { $replanting } aumenta la dureza y la paga.

## Infestations

guide-infestations-title = Plagas
guide-infestations-about = Los jefes coronados, sus hordas y escudos, y cómo destronar al Rey Hongo.
guide-infestations-intro = De vez en cuando, un jefe coronado cae en medio del campo con una horda de su tipo. Véncelo antes del anochecer y gana un montón de monedas y { $seeds } para gastar en el { $bank }. Si sigue en pie al anochecer, se va sin pagar nada.
guide-infestations-when = Cuándo llegan
guide-infestations-when-text =
    La primera llega entre el día { $first } y el día { $last }. Después, cada día tiene un { $chance } de probabilidad. Cada nuevo campo suma un { $field }, y { $nose } suma más, hasta un { $most } en total.

    El jefe nunca llega antes de los { $earliest }, y siempre mientras te quedan al menos { $left } de aliento.
guide-infestations-first = Tu primer jefe siempre es el { boss-weed }, que desentierra la lata de la Abuela: consulta { $garden }. El siguiente espera a que hagas estallar un cultivo o dejes el primer campo.
guide-infestations-swarm = La horda
guide-infestations-swarm-text = { $count ->
    [one] La horda empieza con { $n } planta y suma { $rate } por segundo durante { $duration }. Mientras tanto no brota nada más. Con el campo lleno, las demás esperan parcelas libres.
   *[other] La horda empieza con { $n } plantas y suma { $rate } por segundo durante { $duration }. Mientras tanto no brota nada más. Con el campo lleno, las demás esperan parcelas libres.
}
guide-infestations-swarm-hurts = Cada planta que arrancas de la horda daña al jefe, y la horda entera vale el { $share } de su vida. Lo demás es cosa de tu azadón y tu bota.
guide-infestations-shields = Escudos y coronas
capture-guard-caps = Un jefe tras su escudo. La tarjeta dice cómo romperlo.
guide-infestations-shields-text =
    En la historia, el jefe llega tras un escudo que absorbe el { $soak } de cada golpe. Arrancar su horda lo sigue dañando por completo. El escudo se esfuma solo después de { $lasts }, pero cada uno tiene un truco que lo rompe antes.

    Rómpelo y ganas una corona, con un premio que vale { $worth } plantas promedio del campo. Una vez que tienes la lata de la Abuela, la primera corona de cada campo también te da uno de sus { $keepsakes }.
guide-guard-bearers = Son { $bearers }, y cada uno aguanta { $stomps }.
guide-guard-curl = Se asoma tras { $peep } sin pisotones.
guide-guard-caps = Hay { $caps } para probar.
guide-guard-sugar_cube = Aguanta { $stomps } y llega en { $walk }.
guide-guard-roots = Corta { $cuts } de las { $roots } en { $creep }, antes de que saqueen tus canteros. Un estallido también corta una.
guide-guard-crown_toss = { $count ->
    [2] Vuela durante { $flight }, y hay que atraparla dos veces.
    [one] Vuela durante { $flight }, y hay que atraparla una vez.
   *[other] Vuela durante { $flight }, y hay que atraparla { $n } veces.
}
guide-guard-swap = Ambos quedan secos, y recuperan sus cultivos cuando termina el acto.
guide-guard-chain = Antes seca todos los canteros, así que vuelve a regar. Solo cuentan los cultivos.
guide-infestations-bosses = Los jefes
guide-infestations-bosses-text = Cuanto más común es una planta en el campo, más probable es su jefe. Estos son los valores de una partida nueva: la vida sube con la dureza de las plantas, y el premio, con el valor de la moneda.
guide-infestations-big = Campos grandes
guide-infestations-big-text = Desde el campo { $field }, el { $chance } de las plagas llega en un campo de { $side }×{ $side } parcelas. Las parcelas son más chicas y hay más plantas, así que caben más en tu círculo. El jefe tiene { $health } y suelta { $seeds }. Si amaneces en un campo grande, ya sabes lo que viene.
guide-infestations-king-text = Cumple la meta del campo { $field } y el Rey vendrá cada día hasta que lo venzas. Llega { $start } después del alba, en un campo de { $side }×{ $side } parcelas, con { $health } la vida de { $boss }. Se cura por la noche, pero lo que ganas es tuyo: pasa por el granero y vuelve a intentarlo.
guide-infestations-king-acts = Pelea por actos, cada uno con una parte igual de su vida y un escudo propio. Sus escudos frenan todo el daño y duran hasta { $lasts }. Mientras hay uno en pie, los cultivos maduran al { $gloom } de su ritmo. Y encima cría topos.
guide-column-act = Acto
guide-infestations-king-tires = Se cansa. Por cada día que aguanta más que tú, sus escudos pasan a durar solo el { $share } de lo que duraban, hasta que replantes. Cuando cae, todas las monedas del suelo vuelan hacia ti y el día termina.
guide-infestations-king-end = Su caída deja { $seeds } y limpia el campo. Luego tú eliges: empezar otra cosecha (consulta { $replanting }) o continuar (consulta { $wilds }).
capture-king = El Rey Hongo y su corte.
guide-infestations-tip-both = Cuando caiga el escudo, gira muy cerca del jefe, para que cada golpe les dé a él y a su horda a la vez.
guide-infestations-tip-burst = Planea una línea que cruce el centro del campo, y su estallido también le dará al jefe.
guide-infestations-tip-stomp = Si rematas al jefe de un pisotón o un Brinco, suelta { $coins }.
guide-infestations-tip-coins = Las semillas son tuyas al instante, pero el premio cae al suelo. Guarda un poco de aliento para juntarlo.
