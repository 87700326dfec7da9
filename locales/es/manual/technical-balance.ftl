# Model-written translation of ../../en/manual/technical-balance.ftl.

technical-balance-title = Balance
technical-balance-about = Cómo crecen los ingresos, los precios y la dificultad cuando juegan los bots.
technical-balance-intro =
    Estas curvas vienen de `balance-sim`, cuyos bots juegan con las reglas reales del juego. Los bots son modelos de jugadores, no mediciones de personas.

    Cada línea es la mediana de las partidas, y cada banda va del { $low } al { $high } de ellas. El método y las cifras están en { $method }.
technical-balance-story = La historia
technical-balance-income = Los ingresos de cada día y las monedas que sobran tras comprar están en escala logarítmica, así que una recta es un crecimiento a tasa constante.
technical-balance-progress = La línea es el campo alcanzado cada día, así que un tramo plano es un campo que frena al jugador.
technical-balance-damage = Donde el daño del pisotón supera la vida de una planta promedio, un pisotón la arranca; cuanto más abajo queda, más pisotones hacen falta.
technical-balance-barn = El granero
technical-balance-purchases = Cada punto es el día en que una mejora se compra por primera vez, así que una escalera pareja indica novedades a ritmo constante.
technical-balance-payback = Cada punto indica los días que tarda una mejora en recuperar su precio, así que más a la izquierda es mejor compra; estas barras son intervalos de confianza.
technical-balance-harvests = Las cosechas siguientes
technical-balance-replanting = Las líneas son los días para llegar a un campo por primera vez y de nuevo tras replantar ahí, así que la distancia entre ellas es lo que se gana al replantar.
technical-balance-novelty = Cada punto es el minuto de juego en que un jugador casual encuentra por primera vez la lata de la Abuela, un campo, un intruso o un artilugio, así que un hueco amplio es un tramo sin nada nuevo.
technical-balance-levels = Arcade
technical-balance-arcade = Cada línea muestra las estrellas que suele ganar un modelo de jugador a lo largo del mapa. Se separan donde la habilidad empieza a contar.
technical-balance-beyond = El primero pone bots a vivir en el Valle, con cualquier paquete, e informa los ingresos y el equipo, lo que no se puede conseguir y los ciclos que crean algo de la nada. El segundo recorre los niveles de Problemas en el Rancho, calmando o no al travieso. Consulta { $method }.
