# Model-written translation of ../../en/manual/guide-homestead.ftl.

## The homestead

guide-homestead-title = El caserío
guide-homestead-about = Repara las ruinas con canastas de la huerta, y gana canteros, bolsillos y ayuda con las tareas.
guide-absent = Esta edición del juego no tiene esta parte.
guide-homestead-intro =
    El caserío tiene { $sites } lugares en ruinas, y cada uno se repara en { $stages } etapas. Las obras empiezan cuando tienes la lata: consulta { $garden }. No cuestan monedas, y replantar no deshace nada.

    Abre “{ homestead-title }” en el menú principal, o presiona la canasta en el granero.
capture-homestead = El caserío, a medio reparar. La canasta marca el lugar que está en obras.
guide-homestead-baskets = Cómo llenar la canasta
guide-homestead-baskets-fill = Cada etapa pide una canasta. Se llena sola en los días de la historia, con los cultivos que estallas, los intrusos que resuelves y los escudos que rompes. Una canasta llena completa la etapa al anochecer.
guide-homestead-baskets-choose = Solo se llena una canasta a la vez, y lo que sobra no pasa a la siguiente. Para cambiarla, elige un lugar y presiona “{ site-choose }”. La canasta que dejas conserva lo que tiene.
guide-homestead-baskets-rounds = Las obras van por rondas: los { $sites } lugares terminan una etapa antes de que alguno empiece la siguiente. La última etapa del quiosco es la última de todas.
guide-homestead-baskets-pest = Si lo que más falta en la canasta es un intruso que ya conoces, vendrá seguro. Las excepciones son los días del Rey y el primer día de un intruso nuevo.
guide-homestead-stages = Qué da cada etapa
guide-homestead-stages-text = Cada etapa trae un regalo, y con cada una el valor de tus cultivos { $richer }. Al final valen { $all } lo que valían. Si no eliges otro orden, las obras siguen este.
guide-homestead-round = Etapa { $n }
guide-column-site = Lugar
guide-column-basket = Canasta
guide-column-gift = Regalo
guide-homestead-chores = Ayuda con las tareas
guide-homestead-chores-loan = El cobertizo presta su { $name } durante tu primera cosecha. En las siguientes, lo tienes hasta el campo { $field }, donde el granero ya lo vende.
guide-homestead-chores-rebuy = “{ barn-rebuy }”, en el granero, compra otra vez las mejoras de tu última cosecha, empezando por las más baratas, hasta donde lo permitan tus monedas y tu campo.
guide-homestead-chores-farmhand = “{ barn-farmhand }”, también en el granero, manda al peón. Acepta un campo que ya limpiaste antes, salvo el del Rey, cuando su planta promedio cae con { $stomps } o menos. Cada planta que faltaba rinde { $pay } el promedio del campo, pero no llena la canasta ni cuenta para las metas.
guide-homestead-chores-more = Sobre el porche y el invernadero, consulta { $keepsakes }. Sobre el quiosco, consulta { $fair }.
guide-homestead-newcomers = Qué traen las obras
guide-homestead-newcomers-text =
    Llegan nuevos cultivos, intrusos y concursos a medida que se suman las etapas, sean cuales sean los lugares. Una fracción indica esa parte de la siguiente canasta.

    Después de tu primera etapa, también se adelantan si no pasa nada: juega cerca de { $dull } sin novedades, y llega el siguiente. Los concursos igual esperan al quiosco. Cuando ya llegaron todos, los vecinos rompen la calma completando tu canasta, si ya trajiste el { $share } por tu cuenta. Cada etapa también hace que las coronas valgan más.
guide-column-mended = Etapas listas
guide-column-arrives = Llega
guide-homestead-contest = Un concurso: { $name }
guide-homestead-almanac = El almanaque y las cifras
guide-homestead-almanac-text =
    La pestaña “{ homestead-tab-almanac }” tiene una entrada para cada planta, cultivo, intruso y recuerdo que ya viste, cada cosa que hay en los campos y cada jefe que venciste. También guarda tus cartas. Cada etapa agrega una página de la propia Abuela.

    La pestaña “{ homestead-tab-statistics }” muestra tus récords, las monedas de los últimos días y de dónde salieron tus monedas.
guide-homestead-tip-crop = Planta lo que pide la canasta. El plan de la huerta te avisa cuando ningún cantero lo tiene.
guide-homestead-tip-count = La canasta cuenta los cultivos, no su valor, así que los más rápidos la llenan antes.

## The County Fair

guide-fair-title = La Feria
guide-fair-about = Concursos de huerta, cada uno con su truco, con medallas y recuerdos de premio.
guide-fair-intro =
    La Feria tiene { $contests } concursos, en la pestaña “{ homestead-tab-fair }” del caserío. Abre con la primera etapa del quiosco: consulta { $homestead }.

    Cada concurso tiene su campo, sus canteros y su equipo, iguales para todo el mundo. Tus mejoras y recuerdos se quedan en casa. Entrar es gratis, y puedes intentarlo cuantas veces quieras. No da monedas ni llena la canasta.
capture-fair = Los carteles de la Feria, con las medallas y el premio de un concurso.
guide-fair-medals = Medallas y premios
guide-fair-medals-text =
    Tu mejor puntaje decide tu medalla, y replantar no te quita ninguno de los dos.

    Tu primera medalla en un concurso, del color que sea, pone su premio en tu repisa. Desde entonces, ese recuerdo también puede salir en las ofertas de cualquier cosecha: consulta { $keepsakes }.
guide-column-contest = Concurso
guide-column-prize = Premio
guide-fair-contests = Los concursos
guide-fair-contests-text = Donde suman las cadenas, el puntaje es lo que rinden. No hace falta juntar las monedas. Algunos concursos esperan a que avancen las obras del caserío: consulta { $newcomers }.
guide-fair-facts = { stat-breath }: { $breath } · Etapa del quiosco: { $stage }
guide-fair-lent = En préstamo: { $name }
guide-fair-moves = Pisa un cantero para levantarlo, y una parcela libre para dejarlo. El reloj te espera un rato.
guide-fair-lords = Sus trucos están en { $shields }.
guide-fair-replays = Ver y compartir
guide-fair-replays-text = Tu mejor intento de cada concurso queda guardado. Presiona el botón de película junto a “{ contest-enter }” para verlo, competir con él o mandárselo a alguien: consulta { $replays }.
guide-fair-finale = Con todo el caserío reparado, la Feria celebra su gran final. Si quieres arruinarte la sorpresa, consulta { $ending }.

## Ribbons and the wardrobe

guide-ribbons-title = Cintas y sombreros
guide-ribbons-about = Las cintas por ganar en cada modo, y los sombreros, círculos y cercas por desbloquear.
guide-ribbons-intro =
    Hay { $ribbons } cintas, y cada una da { $seeds } para el { $bank }. La pestaña “{ homestead-tab-ribbons }” del caserío muestra cuánto te falta para cada una.

    La cinta llega sola, en el primer menú después de la hazaña. Ninguna se pierde para siempre, y replantar las conserva todas. Una granja más vieja recibe las que demuestran sus récords.
capture-ribbons = Las cintas: algunas ya ganadas, y las demás con su avance.
guide-ribbons-all = Las cintas
guide-ribbons-all-text = La cinta que muestra un recuerdo hace que empiece a salir en las ofertas: consulta { $keepsakes }.
guide-ribbons-secret = { $count ->
    [one] Aquí no aparece una cinta secreta. Está en { $ending }.
   *[other] Aquí no aparecen las { $n } cintas secretas. Están en { $ending }.
}
guide-column-ribbon = Cinta
guide-column-feat = Para ganarla
guide-ribbons-wardrobe-text =
    Abre “{ wardrobe-title }” en el menú principal, o presiona el sombrero en { $arcade } o en el { $daily }. Puedes llevar un sombrero, un círculo y una cerca a la vez. Presiona otra vez para quitártelo. No cambian ninguna regla.

    { wardrobe-about } Desbloquear no gasta nada, y cada fecha cuenta solo su mejor medalla.
guide-column-look = Estilo
guide-column-arcade-stars = Estrellas de Arcade
guide-column-daily-medals = Medallas del Reto diario
