## The Valley's screens

valley-title = El Valle
valley-shut = Limpia el campo { $n } para abrir el Valle
valley-tab-map = Mapa
valley-tab-bag = Bolsa
valley-tab-forge = Forja
valley-tab-shop = Tienda
valley-welcome = En las huertas bastan las manos. Gasta las bellotas en herramientas: lo que te pongas aquí ayuda en la granja.
valley-best-mine = Mejor mina
valley-best-lagoon = Mejor pesca
valley-no-levels = Esta zona aún no tiene niveles.
valley-bare-hands = Solo las manos
valley-fights =
    { $count ->
        [one] { $n } pelea, contra
       *[other] { $n } peleas, contra
    }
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
valley-tool-any = Cualquier herramienta
valley-tool-pickaxe = Pico
valley-tool-rod = Caña
valley-tool-sword = Espada
valley-tool-bow = Arco
valley-tool-halberd = Alabarda
valley-tool-net = Red
valley-tool-least = { $tool } de grado { $n } o más
valley-tier = Grado { $n }
valley-durability = Durabilidad
valley-damage = Daño
valley-defence = Defensa
valley-health = Vida
valley-heals = Cura
valley-on-farm = En la granja: { $stat }
valley-dates = Del { $from } al { $to }
valley-dates-from = Desde el { $from }
valley-dates-to = Hasta el { $to }
valley-minutes = { $n } min
valley-hours = { $n } h

## The bag, the forge and the shop

valley-you = Tú
valley-find = Buscar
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
valley-mutate = Mutar
valley-left =
    { $count ->
        [one] Queda { $n }
       *[other] Quedan { $n }
    }
valley-owned = En tu bolsa
valley-buy = Comprar

## Trips

valley-game-mining =
    { $device ->
        [touch] Toca cuando la marca esté en el oro.
        [gamepad] Pulsa A cuando la marca esté en el oro.
       *[other] Haz clic o pulsa Espacio cuando la marca esté en el oro.
    }
valley-game-fishing =
    { $device ->
        [touch] Toca sin soltar para recoger. Que el pez no salga del aro.
        [gamepad] Mantén pulsado A para recoger. Que el pez no salga del aro.
       *[other] Mantén pulsado el botón o Espacio para recoger. Que el pez no salga del aro.
    }
valley-game-duel =
    { $device ->
        [touch] Con rojo, cúbrete. Con verde, ataca.
        [gamepad] Rojo: cúbrete (izquierda). Verde: ataca (derecha).
       *[other] Rojo: cúbrete (flecha izquierda). Verde: ataca (derecha).
    }
valley-game-sowing = Siembra cada cantero y cosecha cada uno cuando madure.
valley-guard = Cubrirse
valley-strike = Atacar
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
refusal-full = No cabe más: { $name }
refusal-no-room = Solo hay lugar para { $n }
refusal-closed = Hoy no. { $name }
refusal-event = Solo durante: { $name }
refusal-sold-out = Agotado
refusal-past-limit = Ya alcanzaste tu límite
refusal-cooling = Listo en { $name }
refusal-unhurt = Tu vida está llena
refusal-mutated = Ya tiene esta mutación
refusal-locked = Termina antes el nivel { $n }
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
valley-unarmed = No llevas ningún arma equipada.
