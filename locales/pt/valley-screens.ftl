## The Valley's screens

valley-title = O Vale
valley-shut = Limpe o campo { $n } para abrir o Vale
valley-tab-map = Mapa
valley-tab-bag = Bolsa
valley-tab-forge = Forja
valley-tab-shop = Loja
valley-welcome = Nas hortas bastam as mãos. Gaste as bolotas em ferramentas: o que você veste aqui ajuda na fazenda.
valley-best-mine = Melhor mina
valley-best-lagoon = Melhor pesca
valley-no-levels = Esta área ainda não tem níveis.
valley-bare-hands = Só as mãos
valley-fights =
    { $count ->
        [0] { $n } lutas, contra
        [one] { $n } luta, contra
       *[other] { $n } lutas, contra
    }
valley-quick-run = Ida rápida
valley-go = Partir
valley-place = { $area }, nível { $n }

## Things

valley-acorns =
    { $count ->
        [0] { $n } bolotas
        [one] { $n } bolota
       *[other] { $n } bolotas
    }
valley-purse = Bolotas
valley-times = { $item } ×{ $n }
valley-title-won = Título: { $title }
valley-role-prospector = Garimpeiro
valley-role-angler = Pescador
valley-role-ranger = Guarda-florestal
valley-tool-any = Qualquer ferramenta
valley-tool-pickaxe = Picareta
valley-tool-rod = Vara
valley-tool-sword = Espada
valley-tool-bow = Arco
valley-tool-halberd = Alabarda
valley-tool-net = Rede
valley-tool-least = { $tool } de grau { $n } ou mais
valley-tier = Grau { $n }
valley-durability = Durabilidade
valley-damage = Dano
valley-defence = Defesa
valley-health = Vida
valley-heals = Cura
valley-on-farm = Na fazenda: { $stat }
valley-dates = De { $from } a { $to }
valley-dates-from = A partir de { $from }
valley-dates-to = Até { $to }
valley-minutes = { $n } min
valley-hours = { $n } h

## The bag, the forge and the shop

valley-you = Você
valley-find = Buscar
valley-bag-empty = Nada aqui. As hortas resolvem isso.
valley-crate = No caixote, até haver espaço
valley-titles = Títulos
valley-equip-weapon = Empunhar
valley-equip-armour = Vestir como armadura
valley-equip-cape = Vestir como capa
valley-take-off = Tirar
valley-eat = Comer
valley-healed = +{ $n } de vida
valley-open = Abrir
valley-craft = Fazer
valley-mutate = Aplicar mutação
valley-left =
    { $count ->
        [0] Restam { $n }
        [one] Resta { $n }
       *[other] Restam { $n }
    }
valley-owned = Na sua bolsa
valley-buy = Comprar

## Trips

valley-game-mining =
    { $device ->
        [touch] Toque quando a marca estiver no ouro.
        [gamepad] Aperte A quando a marca estiver no ouro.
       *[other] Clique ou aperte Espaço quando a marca estiver no ouro.
    }
valley-game-fishing =
    { $device ->
        [touch] Toque e segure para puxar. Mantenha o peixe no anel.
        [gamepad] Segure A para puxar. Mantenha o peixe no anel.
       *[other] Segure o botão ou Espaço para puxar. Mantenha o peixe no anel.
    }
valley-game-duel =
    { $device ->
        [touch] No vermelho, defenda. No verde, ataque.
        [gamepad] Vermelho: defenda (esquerda). Verde: ataque (direita).
       *[other] Vermelho: defenda (seta esquerda). Verde: ataque (direita).
    }
valley-game-sowing = Semeie todos os canteiros e colha cada um quando amadurecer.
valley-guard = Defender
valley-strike = Atacar
valley-defeat = De volta para casa!
valley-defeat-about = Você perdeu só o saque desta ida. Coma algo ou volte com equipamento melhor.
valley-xp = +{ $n } XP
valley-hurt = -{ $n } de vida
valley-tool-broke = Quebrou: { $item }
valley-crated = Parte ficou no caixote

## Refusals

refusal-too-poor =
    { $count ->
        [0] Faltam { $n } bolotas
        [one] Falta { $n } bolota
       *[other] Faltam { $n } bolotas
    }
refusal-missing = Falta: { $name } ×{ $n }
refusal-full = Não cabe mais: { $name }
refusal-no-room = Só há espaço para { $n }
refusal-closed = Hoje não. { $name }
refusal-event = Só durante: { $name }
refusal-sold-out = Esgotado
refusal-past-limit = Você já levou a sua cota
refusal-cooling = Pronto em { $name }
refusal-unhurt = Sua vida está cheia
refusal-mutated = Já tem esta mutação
refusal-locked = Termine o nível { $n } antes
refusal-tool = Requer: { $name }
refusal-purse-full = Não cabem mais bolotas
refusal-unknown = Não existe “{ $name }” no Vale
refusal-nothing = Escolha pelo menos um
refusal-not-owned = Isso não está mais na sua bolsa
refusal-not-on-sale = Isso não está à venda
refusal-not-a-chest = Não dá para abrir: { $name }
refusal-not-food = Não dá para comer: { $name }
refusal-slot-weapon = { $name } não serve de arma
refusal-slot-armour = { $name } não serve de armadura
refusal-slot-cape = { $name } não serve de capa
refusal-incompatible = { $name } não aceita { $mutation }
refusal-no-such-place = O Vale não tem um lugar assim
valley-unarmed = Você está sem arma equipada.
