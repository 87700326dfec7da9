## The Valley's screens

valley-title = El Valle
valley-shut = Limpia el campo { $n } para abrir el Valle
valley-tab-map = Mapa
valley-tab-bag = Bolsa
valley-tab-forge = Forja
valley-tab-shop = Tienda
valley-tab-board = Pedidos
valley-start-here = Empieza aquí
valley-further = Más lugares
valley-nearer = Volver
valley-level = Nivel { $n }
valley-next-perk = Próxima ventaja: { $perk }
valley-back = Volver al Valle
valley-welcome = El equipo ayuda en la granja. Lleva a los aldeanos lo que piden, ¡y te darán alguno!
valley-best-mine = Mina rápida
valley-best-lagoon = Pesca rápida
valley-no-levels = Esta zona aún no tiene niveles.
valley-bare-hands = No hace falta herramienta
valley-fights =
    { $count ->
        [one] { $n } enemigo, entre estos
       *[other] { $n } enemigos, entre estos
    }
valley-finds =
    { $count ->
        [one] { $n } hallazgo, entre estos
       *[other] { $n } hallazgos, entre estos
    }
valley-odds = Prob.
valley-other-tool = Otra herramienta
valley-quick-run = Viaje rápido
valley-go = Partir
valley-place = { $area }, nivel { $n }

## Things

valley-acorns =
    { $count ->
        [one] { $n } bellota
       *[other] { $n } bellotas
    }
valley-purse = Bellotas
valley-times = { $item } ×{ $n }
valley-title-won = Título: { $title }
valley-role-prospector = Buscador de Oro
valley-role-angler = Pescador
valley-role-ranger = Guardabosques
valley-role-legend = Leyenda del Valle
valley-tool-any = Cualquier herramienta
valley-tool-pickaxe = Pico
valley-tool-rod = Caña
valley-tool-sword = Espada
valley-tool-bow = Arco
valley-tool-halberd = Alabarda
valley-tool-net = Red
valley-tool-least = { $tool } de grado { $n } o más
valley-tool-or-better = { $item } o mejor
list-or = { $first } o { $last }
list-and = { $first } y { $last }
valley-found-in = Dónde: { $places }
valley-makes = Sirve para
valley-worth = Se vende a
valley-instead-of = En lugar de: { $item }
valley-tier = Grado { $n }
valley-durability = Durabilidad
valley-damage = Daño
valley-defence = Defensa
valley-health = Vida
valley-heals = Cura
valley-on-farm = En la granja
valley-dates = Del { $from } al { $to }
valley-dates-from = Desde el { $from }
valley-dates-to = Hasta el { $to }
valley-minutes = { $n } min
valley-hours = { $n } h

## The bag, the forge and the shop

valley-you = Tú
valley-find = Buscar
valley-no-match = Aquí nada coincide con “{ $name }”. Pulsa “{ valley-find }” y déjalo vacío para verlo todo.
valley-bag-empty = Aquí no hay nada. Las huertas lo arreglan.
valley-crate = En el cajón, hasta que haya lugar
valley-titles = Títulos
valley-equip-weapon = Empuñar
valley-equip-armour = Usar como armadura
valley-equip-cape = Usar como capa
valley-take-off = Quitar
valley-eat = Comer
valley-healed = +{ $n } de vida
valley-open = Abrir
valley-craft = Hacer
valley-mutate = Aplicar
valley-left =
    { $count ->
        [one] Queda { $n }
       *[other] Quedan { $n }
    }
valley-owned = En tu bolsa
valley-buy = Comprar
valley-buying = Comprar
valley-selling = Vender
valley-sell = Vender
valley-sells-for =
    { $count ->
        [one] Te doy { $n } bellota
       *[other] Te doy { $n } bellotas
    }
valley-sold =
    { $count ->
        [one] Vendiste por { $n } bellota
       *[other] Vendiste por { $n } bellotas
    }
valley-keeper-buying = Solo bellotas, corazón. El buen equipo ayuda en la granja: ¡mira lo verde!
valley-keeper-selling = A ver qué encontraste.
valley-nothing-to-sell = No tienes nada que la tienda compre.
valley-open-all = Abrir todo
valley-opened = Adentro hay
valley-no-bonus = Aún nada ayuda en la granja. Prueba un chaleco o una capa.
valley-mend = Reparar
valley-mended = Reparación lista: { $item }
valley-nothing-to-mend = No tienes herramientas gastadas.
valley-nothing-to-improve = Trae un arma, armadura o capa para mejorar.
valley-category-everything = Todo
valley-category-improving = Mejorar
valley-category-mending = Reparar
valley-category-chests = Cofres
valley-category-weapons = Armas
valley-category-armour = Armaduras
valley-category-capes = Capas
valley-category-tools = Herramientas
valley-category-food = Comida
valley-category-festival = Fiesta
valley-category-fish = Peces
valley-category-crops = Cultivos
valley-category-materials = Materiales

## Experience, and the villagers' requests

valley-perks = Tus ventajas
valley-no-perks = Cada viaje superado da experiencia, y cada nivel que subes, una ventaja.
valley-at-level = En el nivel { $n }
valley-xp-to-go = { $n } XP más
valley-level-up = ¡Subiste al nivel { $n }!
valley-gift-finds = Hallazgos por jugar bien
valley-gift-rest = Espera entre viajes
valley-gift-sell = Lo que paga la tienda
valley-gift-repair = Costo de reparar
valley-thanks = A cambio
valley-deliver = Entregar
valley-thank-you = ¡Muchas gracias!
valley-now-wearing = Ya lo llevas puesto: { $item }
valley-more-requests = Volver a los pedidos
valley-no-requests = Hoy nadie necesita nada.
valley-request-ready = Hay un pedido listo
valley-role-patron = Mecenas

## Help

valley-help-trips = Llena la barra hasta el visto para superar el viaje y abrir otro nivel. La estrella da más botín.
valley-help-gear = Casi toda arma, armadura y capa equipada ayuda en la granja. La experiencia da ventajas.
valley-help-board = Siempre hay tres aldeanos que piden algo. Las flechas de una nota la cambian por otra.
valley-help-village = La tienda compra y vende. La forja hace cosas, mejora el equipo y repara herramientas.
valley-help-boxes = Cada jefe que vences en la granja deja una caja en tu bolsa.

## Trips

valley-game-mining =
    { $device ->
        [touch] Toca cuando la marca esté en el oro.
        [gamepad] Pulsa A cuando la marca esté en el oro.
       *[other] Haz clic o pulsa Espacio cuando la marca esté en el oro.
    }
valley-game-fishing =
    { $device ->
        [touch] Mantén el dedo: el aro sube. Suelta: baja. Sigue al pez.
        [gamepad] Mantén A: el aro sube. Suelta: baja. Sigue al pez.
       *[other] Mantén el botón o Espacio: el aro sube. Suelta: baja. Sigue al pez.
    }
valley-game-duel =
    { $device ->
        [touch] Toca el botón que indica el cartel.
        [gamepad] Sigue el cartel: izquierda cubre, derecha ataca.
       *[other] Sigue el cartel: haz clic o usa las flechas izquierda y derecha.
    }
valley-game-sowing =
    { $device ->
        [touch] Toca cada cantero para sembrar. Repite solo cuando madure.
        [gamepad] Pulsa A en cada cantero para sembrar. Repite solo cuando madure.
       *[other] Haz clic en cada cantero para sembrar. Repite solo cuando madure.
    }
valley-guard = Cubrirse
valley-strike = Atacar
valley-wait = Espera…
valley-dummy = Muñeco de paja
valley-twist-mining-first = El oro se pasea por la barra.
valley-twist-mining-second = Si te adelantas, el barril de pólvora anula un acierto.
valley-twist-fishing-first = El pez da tirones, pero avisa antes.
valley-twist-fishing-second = El aro se achica al gastarse el sedal.
valley-twist-duel-first = Las fieras amagan. Si el cartel pide esperar, no pulses nada.
valley-twist-duel-second = Las fieras atacan dos veces seguidas, y más rápido.
valley-twist-sowing-first = Bajan cuervos a los canteros. Espántalos.
valley-twist-sowing-second = Las abejas se posan en lo maduro. Espera a que se vayan.
valley-grade-failed = Esta vez no
valley-grade-passed = ¡Superado!
valley-grade-well = ¡Bien jugado!
valley-failed-mining = La roca se rompe con tres buenos golpes. Mira la marca y golpea cuando cruce el oro.
valley-failed-fishing = Se escapó. Mantén pulsado para subir el aro, suelta para bajarlo y sigue al pez.
valley-failed-duel = Tres errores, y te hizo salir corriendo. Espera el cartel y haz lo que dice.
valley-failed-sowing = Poca cosecha. Siembra primero todos los canteros y cosecha solo cuando veas la mano.
valley-try-again = Reintentar
valley-level-open = Se abrió el paso al nivel { $n }
valley-extra-finds =
    { $count ->
        [one] { $n } hallazgo extra
       *[other] { $n } hallazgos extra
    }
valley-defeat = ¡De vuelta a casa!
valley-defeat-about = Solo perdiste el botín de este viaje. Come algo o vuelve con mejor equipo.
valley-xp = +{ $n } XP
valley-hurt = -{ $n } de vida
valley-tool-broke = Se rompió: { $item }
valley-crated = Parte quedó en el cajón

## Refusals

refusal-too-poor =
    { $count ->
        [one] Falta { $n } bellota
       *[other] Faltan { $n } bellotas
    }
refusal-missing = Falta: { $name } ×{ $n }
refusal-missing-several = Faltan: { $name }
refusal-full = No cabe más: { $name }
refusal-no-room = Solo hay lugar para { $n }
refusal-closed = Hoy no. { $name }
refusal-event = Solo durante: { $name }
refusal-sold-out = Agotado
refusal-past-limit = Ya alcanzaste tu límite
refusal-cooling = Listo en { $name }
refusal-unhurt = Tu vida está llena
refusal-mutated = Ya tiene esta mutación
refusal-locked = Supera antes el nivel { $n }
refusal-tool = Requiere: { $name }
refusal-purse-full = No caben más bellotas
refusal-unknown = No existe «{ $name }» en el Valle
refusal-nothing = Elige al menos uno
refusal-not-owned = Eso ya no está en tu bolsa
refusal-not-on-sale = Eso no está a la venta
refusal-not-a-chest = No se puede abrir: { $name }
refusal-not-food = No se puede comer: { $name }
refusal-slot-weapon = { $name } no sirve de arma
refusal-slot-armour = { $name } no sirve de armadura
refusal-slot-cape = { $name } no sirve de capa
refusal-incompatible = { $name } no admite { $mutation }
refusal-no-such-place = El Valle no tiene un lugar así
refusal-inexperienced = Sube antes al nivel { $n }
refusal-not-wanted = La tienda no compra: { $name }
refusal-past-repair = No se puede reparar: { $name }
refusal-unworn = No necesita reparación
refusal-nothing-to-open = No hay nada que abrir
refusal-not-on-the-board = Ese pedido ya no está en el tablero
refusal-no-other-request = Nadie más necesita nada
valley-unarmed = Puede haber enemigos, y no llevas arma.
