## The Valley's screens

valley-title = O Vale
valley-shut = Limpe o campo { $n } para abrir o Vale
valley-tab-map = Mapa
valley-tab-bag = Bolsa
valley-tab-forge = Forja
valley-tab-shop = Loja
valley-tab-board = Pedidos
valley-start-here = Comece aqui
valley-further = Mais lugares
valley-nearer = Voltar
valley-level = Nível { $n }
valley-next-perk = Próxima vantagem: { $perk }
valley-back = Voltar ao Vale
valley-welcome = Equipamento ajuda na fazenda. Leve o que os moradores pedem, e eles lhe darão algum!
valley-best-mine = Mina rápida
valley-best-lagoon = Pesca rápida
valley-no-levels = Esta área ainda não tem níveis.
valley-bare-hands = Não precisa de ferramenta
valley-fights =
    { $count ->
        [0] { $n } inimigos, entre estes
        [one] { $n } inimigo, entre estes
       *[other] { $n } inimigos, entre estes
    }
valley-finds =
    { $count ->
        [0] { $n } achados, entre estes
        [one] { $n } achado, entre estes
       *[other] { $n } achados, entre estes
    }
valley-odds = Chances
valley-other-tool = Outra ferramenta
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
valley-role-legend = Lenda do Vale
valley-tool-any = Qualquer ferramenta
valley-tool-pickaxe = Picareta
valley-tool-rod = Vara
valley-tool-sword = Espada
valley-tool-bow = Arco
valley-tool-halberd = Alabarda
valley-tool-net = Rede
valley-tool-least = { $tool } de grau { $n } ou mais
valley-tool-or-better = { $item } ou melhor
list-or = { $first } ou { $last }
list-and = { $first } e { $last }
valley-found-in = Onde: { $places }
valley-makes = Serve para
valley-worth = Vende por
valley-instead-of = No lugar de: { $item }
valley-tier = Grau { $n }
valley-durability = Durabilidade
valley-damage = Dano
valley-defence = Defesa
valley-health = Vida
valley-heals = Cura
valley-on-farm = Na fazenda
valley-dates = De { $from } a { $to }
valley-dates-from = A partir de { $from }
valley-dates-to = Até { $to }
valley-minutes = { $n } min
valley-hours = { $n } h

## The bag, the forge and the shop

valley-you = Você
valley-find = Buscar
valley-no-match = Nada aqui corresponde a “{ $name }”. Aperte “{ valley-find }” e deixe em branco para ver tudo.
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
valley-mutate = Aplicar
valley-left =
    { $count ->
        [0] Restam { $n }
        [one] Resta { $n }
       *[other] Restam { $n }
    }
valley-owned = Na sua bolsa
valley-buy = Comprar
valley-buying = Comprar
valley-selling = Vender
valley-sell = Vender
valley-sells-for =
    { $count ->
        [0] Dou { $n } bolotas
        [one] Dou { $n } bolota
       *[other] Dou { $n } bolotas
    }
valley-sold =
    { $count ->
        [0] Vendeu por { $n } bolotas
        [one] Vendeu por { $n } bolota
       *[other] Vendeu por { $n } bolotas
    }
valley-keeper-buying = Só bolotas, meu bem. Equipamento bom ajuda na fazenda: olhe o verde!
valley-keeper-selling = Deixe eu ver o que você achou.
valley-nothing-to-sell = Você não tem nada que a loja compre.
valley-open-all = Abrir tudo
valley-opened = Lá dentro tem
valley-no-bonus = Nada ajuda na fazenda ainda. Que tal um colete ou uma capa?
valley-mend = Consertar
valley-mended = Conserto feito: { $item }
valley-nothing-to-mend = Nenhuma ferramenta está gasta.
valley-nothing-to-improve = Traga arma, armadura ou capa para melhorar.
valley-category-everything = Tudo
valley-category-improving = Melhorar
valley-category-mending = Consertos
valley-category-chests = Baús
valley-category-weapons = Armas
valley-category-armour = Armaduras
valley-category-capes = Capas
valley-category-tools = Ferramentas
valley-category-food = Comida
valley-category-festival = Festa
valley-category-fish = Peixes
valley-category-crops = Cultivos
valley-category-materials = Materiais

## Experience, and the villagers' requests

valley-perks = Suas vantagens
valley-no-perks = Cada ida vencida dá experiência, e cada nível seu, uma vantagem.
valley-at-level = No nível { $n }
valley-xp-to-go = Mais { $n } XP
valley-level-up = Você subiu para o nível { $n }!
valley-gift-finds = Achados por jogar bem
valley-gift-rest = Espera entre idas
valley-gift-sell = O que a loja paga
valley-gift-repair = Preço dos consertos
valley-thanks = Em troca
valley-deliver = Entregar
valley-thank-you = Que maravilha!
valley-now-wearing = Você já está usando: { $item }
valley-more-requests = Voltar aos pedidos
valley-no-requests = Hoje ninguém precisa de nada.
valley-request-ready = Há um pedido pronto
valley-role-patron = Mecenas

## Help

valley-help-trips = Encha a barra até o visto para vencer a ida e abrir o próximo nível. A estrela dá mais saque.
valley-help-gear = Quase toda arma, armadura e capa equipada ajuda na fazenda. A experiência traz vantagens.
valley-help-board = Sempre há três moradores querendo algo. As setas no bilhete trocam o pedido por outro.
valley-help-village = A loja compra e vende. A forja faz coisas, melhora equipamento e conserta ferramentas.
valley-help-boxes = Cada chefe que você vence na fazenda deixa uma caixa na sua bolsa.

## Trips

valley-game-mining =
    { $device ->
        [touch] Toque quando a marca estiver no ouro.
        [gamepad] Aperte A quando a marca estiver no ouro.
       *[other] Clique ou aperte Espaço quando a marca estiver no ouro.
    }
valley-game-fishing =
    { $device ->
        [touch] Segure o dedo: o anel sobe. Solte: desce. Siga o peixe.
        [gamepad] Segure A: o anel sobe. Solte: desce. Siga o peixe.
       *[other] Segure o botão ou Espaço: o anel sobe. Solte: desce. Siga o peixe.
    }
valley-game-duel =
    { $device ->
        [touch] Toque no botão que a placa mostrar.
        [gamepad] Siga a placa: esquerda defende, direita ataca.
       *[other] Siga a placa: clique ou use as setas esquerda e direita.
    }
valley-game-sowing =
    { $device ->
        [touch] Toque em cada canteiro para semear. Repita só quando amadurecer.
        [gamepad] Aperte A em cada canteiro para semear. Repita só quando amadurecer.
       *[other] Clique em cada canteiro para semear. Repita só quando amadurecer.
    }
valley-guard = Defender
valley-strike = Atacar
valley-wait = Espere…
valley-dummy = Boneco de palha
valley-twist-mining-first = O ouro passeia pela barra.
valley-twist-mining-second = Bateu cedo demais? O barril de pólvora anula um acerto.
valley-twist-fishing-first = O peixe dá arrancadas, mas avisa antes.
valley-twist-fishing-second = O anel encolhe conforme a linha desfia.
valley-twist-duel-first = Os bichos blefam. Se a placa mandar esperar, não aperte nada.
valley-twist-duel-second = Os bichos atacam duas vezes seguidas, e mais rápido.
valley-twist-sowing-first = Corvos pousam nos canteiros. Espante-os.
valley-twist-sowing-second = Abelhas pousam no que está maduro. Espere que saiam.
valley-grade-failed = Não foi desta vez
valley-grade-passed = Passou!
valley-grade-well = Mandou bem!
valley-failed-mining = A rocha só quebra com três bons golpes. Olho na marca: bata quando ela cruzar o ouro.
valley-failed-fishing = Escapou. Segure para subir o anel, solte para descer e mantenha-o no peixe.
valley-failed-duel = Três vacilos, e o bicho pôs você para correr. Espere a placa e faça o que ela diz.
valley-failed-sowing = Colheu pouco. Semeie todos os canteiros antes e só colha quando aparecer a mão.
valley-try-again = Repetir
valley-level-open = O caminho do nível { $n } se abriu
valley-extra-finds =
    { $count ->
        [0] { $n } achados extras
        [one] { $n } achado extra
       *[other] { $n } achados extras
    }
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
refusal-missing-several = Faltam: { $name }
refusal-full = Não cabe mais: { $name }
refusal-no-room = Só há espaço para { $n }
refusal-closed = Hoje não. { $name }
refusal-event = Só durante: { $name }
refusal-sold-out = Esgotado
refusal-past-limit = Você já levou a sua cota
refusal-cooling = Pronto em { $name }
refusal-unhurt = Sua vida está cheia
refusal-mutated = Já tem esta mutação
refusal-locked = Vença o nível { $n } antes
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
refusal-inexperienced = Suba para o nível { $n } antes
refusal-not-wanted = A loja não compra: { $name }
refusal-past-repair = Não tem conserto: { $name }
refusal-unworn = Não precisa de conserto
refusal-nothing-to-open = Não há nada para abrir
refusal-not-on-the-board = Esse pedido já saiu do mural
refusal-no-other-request = Ninguém mais precisa de nada
valley-unarmed = Podem surgir inimigos, e você está sem arma.
