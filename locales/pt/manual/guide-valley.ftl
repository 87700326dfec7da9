## The Valley

guide-valley-title = { valley-title }
guide-valley-about = Idas à mina, à lagoa, à mata e às hortas, e equipamento que ajuda na fazenda.
guide-valley-intro =
    Depois da porteira há uma mina, uma lagoa, uma mata brava e hortas. O Vale abre quando você limpa o campo { $field }. Daí em diante, dá para chegar a ele pela tela inicial e pelo celeiro.

    Todos os itens, chances e preços estão no { $catalogue }. Para criar os seus, use a { $workshop }.
capture-valley-map = O mapa: cada lugar é um botão, e a placa dele mostra os níveis que você venceu.
guide-valley-purse = As bolotas
guide-valley-purse-text = O dinheiro do Vale são as bolotas, guardadas à parte: as moedas da fazenda não compram nada aqui, e as bolotas não compram nada no celeiro. Elas vêm das idas, dos baús, dos pedidos e das vendas.
guide-valley-trips = Expedições
guide-valley-trips-text = Escolha um lugar no mapa e depois um nível. Você vê a ferramenta que ele pede, o saque e os inimigos; “{ valley-odds }” mostra também as probabilidades exatas. “{ valley-go }” começa o jogo daquele lugar. Só uma ida vencida rende saque e abre o nível seguinte, e você pode voltar a qualquer um dos anteriores.
capture-valley-area = Um nível da mina: a ferramenta, o saque e os inimigos.
guide-valley-trips-wait = Depois de uma ida vencida, a área inteira pede uma espera. Ela segue o relógio de verdade, então também passa enquanto você cuida da fazenda ou o jogo está fechado. Uma ida perdida não custa nada, e você pode tentar de novo na hora.
guide-valley-trips-quick = Um nível que você já venceu também oferece a “{ valley-quick-run }”, que pula o jogo e abre mão dos achados extras. Mais tarde, aparecem no mapa “{ valley-best-mine }” e “{ valley-best-lagoon }”: uma ida rápida ao nível vencido mais alto em que você pode entrar.
guide-valley-games = Os jogos
guide-valley-games-text = Cada área tem um jogo de poucos segundos. Encha a barra até o visto para vencer, e até a estrela para jogar bem, o que rende um achado extra. Cada jogo ganha uma novidade no nível { $first } e outra no nível { $second }. Os comandos estão em { $controls }.
guide-valley-game-farm = Aperte cada canteiro para semear, e de novo para colher quando estiver maduro. Cada um amadurece no seu ritmo, e a planta se perde se você colher cedo ou demorar demais. Colha a maioria para vencer, e todos para jogar bem.
guide-valley-game-mine = Uma marca corre por uma barra. Bata quando ela estiver no ouro, e a rocha racha. Se a marca for e voltar, você perde um golpe. É preciso acertar a maioria dos golpes para vencer, e todos para jogar bem.
guide-valley-game-lagoon = O peixe nada para cima e para baixo. Segure para puxar o anel e solte para afundá-lo. Mantenha o peixe no anel por metade do tempo para vencer.
capture-valley-lagoon = A pesca: o peixe conta enquanto está dentro do anel.
guide-valley-game-fight = Este jogo é a própria luta. A cada rodada, uma placa diz “{ valley-guard }” ou “{ valley-strike }”: responda antes que a barra dela acabe. Derrote todos os inimigos para vencer, e faça isso sem nenhum vacilo para jogar bem. Cada vacilo tira uma bandeira, e perder a última encerra a ida. Defender segura a maior parte de um golpe, mas não tudo, então inimigos mais fortes ainda pedem equipamento melhor.
guide-valley-tools = Ferramentas e desgaste
guide-valley-tools-text =
    Quase todo nível pede um tipo de ferramenta, com um grau mínimo. Basta que ela esteja na bolsa. Vai a melhor que servir, a menos que você aperte “{ valley-other-tool }” na página do nível.

    A maioria das ferramentas se desgasta a cada ida vencida e some quando a durabilidade acaba; as recompensas dessa ida ainda são suas. A forja conserta uma ferramenta gasta em troca de bolotas, e as melhores nunca se desgastam. Uma arma só se desgasta quando é a ferramenta do nível, como na mata.
guide-valley-combat = Combate
guide-valley-combat-text =
    Fora da mata, e em uma ida rápida, as lutas acontecem sozinhas, sem sorte envolvida. Você bate primeiro, depois o inimigo, em turnos. Um golpe tira o dano de quem ataca menos a defesa do outro, e sempre tira alguma coisa: veja { $formulas }. Um inimigo derrotado deixa seu saque e experiência.

    Se a sua vida acabar, você volta para casa sem o saque dessa ida, e o nível não conta como vencido. Nada mais se perde: a vida e a ferramenta ficam como estavam quando você partiu.
guide-valley-combat-health = Você tem { $health } de vida, mais o que a capa e as suas vantagens acrescentam. Os ferimentos das lutas vencidas continuam com você. A comida cura, e um dia da história na fazenda cura tudo.
guide-valley-bag = A bolsa e o equipamento
guide-valley-bag-text = A “{ valley-tab-bag }” mostra o que você tem, ao lado da sua vida, do dano e da defesa. Escolha um item para usá-lo, ou procure com “{ valley-find }”.
guide-valley-bag-gear = Você usa uma arma para o dano, uma armadura para a defesa e uma capa para a vida. O equipamento só conta enquanto está em uso, e a ficha de qualquer outra peça mostra o que mudaria, inclusive na fazenda.
guide-valley-bag-food = Dá para comer quando falta vida. Os lanches dividem uma espera, e as refeições, outra.
guide-valley-bag-chests = Um baú dá tudo o que está na lista dele, e “{ valley-open-all }” abre todos. Quase todos se gastam, mas a “{ valley-item-grandpas_tin }” abre de novo a cada dia de verdade.
guide-valley-bag-titles = Algumas recompensas são títulos. Escolha um na bolsa, só para exibir.
guide-valley-bag-crate = Na bolsa cabe uma quantidade limitada de cada item. O saque que não couber espera no caixote, e entra conforme você abre espaço.
guide-valley-forge = Fabricação e mutações
guide-valley-forge-text =
    A “{ valley-tab-forge }” transforma materiais em ferramentas, equipamento e comida, sem cobrar bolotas. Um visto marca as receitas para as quais você já tem tudo, e um ingrediente que falta diz onde é encontrado. Veja { $recipes }.

    Em “{ valley-category-improving }”, uma mutação melhora uma arma, armadura ou capa sua, em troca de bolotas e materiais. Cada peça aceita uma vez cada mutação que combina com ela, e a mantém enquanto durar: veja { $mutations }.
guide-valley-shop = A loja
guide-valley-shop-text = A loja vende as primeiras ferramentas e equipamentos, comida e o melhor equipamento de todos, que só é liberado com o seu nível de experiência. Algumas ofertas têm um limite, que nunca se renova. Você não paga pelo que não cabe na bolsa. Em “{ valley-selling }”, ela compra quase tudo, e paga menos por uma ferramenta gasta. Veja { $offers }.
guide-valley-requests-text = O mural tem bilhetes de alguns moradores, um de cada. Leve o que um deles quer e aperte “{ valley-deliver }” para ganhar bolotas, itens e experiência; os primeiros pedidos pagam com equipamento. As setas de um bilhete o mandam para o fim da fila. Mais tarde, a vila pede bolotas para as suas próprias obras. Veja { $requests }.
guide-valley-perks-text = Vencer idas, derrotar inimigos e atender pedidos dá experiência. A barra na parte de baixo da tela mostra quanto falta para o seu próximo nível, e cada nível dá uma vantagem para sempre. Pause para ver todas.
guide-valley-event-yearly = Todo ano, de { $from } a { $to }, em UTC, a loja tem ofertas extras.
guide-valley-event-once = De { $from } a { $to }, em UTC, a loja tem ofertas extras.
guide-valley-event-currency = A moeda delas é o item { $item }, que aparece ao lado das bolotas durante o evento. Dá para juntar o ano inteiro.
guide-date-yearly = { $day } de { $month }
guide-valley-farm = O Vale e a fazenda
guide-valley-farm-gear = Quase todo equipamento em uso também aumenta um atributo nos dias da história, como dano, fôlego ou moedas. O Arcade e o Desafio nunca são afetados.
guide-valley-farm-seeds = A loja vende algumas Sementes Raras: abra um { $packet } e gaste o que vier na { $bank }.
guide-valley-farm-chest = Cada chefe vencido na história deixa um { $chest } na sua bolsa, até os vencidos antes de o Vale abrir.
guide-valley-farm-replant = Replantar mantém o Vale aberto, com tudo o que você tem nele. “{ profile-new }”, nas opções, começa o Vale do zero.
guide-valley-tip-wield = Ter uma arma basta para entrar na mata, mas só a que está na mão causa dano. A primeira já vai para a mão; para uma melhor, escolha “{ valley-equip-weapon }” na bolsa.
guide-valley-tip-round = Cada área tem a sua própria espera, então reveze entre elas.
guide-valley-tip-broke = Não há como ficar sem saída: as primeiras hortas não pedem ferramenta e rendem bolotas para comprar outra.

## The catalogue

guide-catalogue-title = Catálogo
guide-catalogue-about = Todos os níveis, inimigos, itens, receitas, ofertas e pedidos do Vale, com as chances.
guide-catalogue-intro = Aqui está tudo o que há no pacote base do jogo; para as regras, veja { $valley }. O número entre parênteses depois de um item é a quantidade. Cada chance vale para um só sorteio. Os sorteios são independentes, então a mesma recompensa pode sair mais de uma vez, e jogar bem o jogo da área dá mais um sorteio de recompensas.
guide-catalogue-needs = Requer um destes, de grau { $tier } ou mais:
guide-catalogue-no-tool = Não requer ferramenta.
guide-catalogue-draws =
    { $count ->
        [0] Recompensas: { $n } sorteios
        [one] Recompensas: { $n } sorteio
       *[other] Recompensas: { $n } sorteios
    }
guide-catalogue-drops =
    { $count ->
        [0] Saque: { $n } sorteios
        [one] Saque: { $n } sorteio
       *[other] Saque: { $n } sorteios
    }
guide-catalogue-mob = Vida { $health }, ataque { $attack }, defesa { $defence }. Rende { $xp } de experiência.
guide-catalogue-category-materials = Materiais
guide-catalogue-category-fish = Peixes
guide-catalogue-category-crops = Hortaliças
guide-catalogue-category-food = Comida
guide-catalogue-category-tools = Ferramentas
guide-catalogue-category-weapons = Armas
guide-catalogue-category-armour = Armaduras
guide-catalogue-category-capes = Capas
guide-catalogue-category-chests = Baús
guide-catalogue-category-festival = Festa
guide-catalogue-tool = { $kind } de grau { $tier }.
guide-catalogue-lasts = Dura { $trips }.
guide-catalogue-never-wears = Nunca se desgasta.
guide-catalogue-heals = Cura { $health } de vida.
guide-catalogue-heals-share = Cura { $share } da vida máxima.
guide-catalogue-heals-both = Cura { $health } de vida, mais { $share } da vida máxima.
guide-catalogue-food-snack = É um lanche: o próximo espera { $wait }.
guide-catalogue-food-meal = É uma refeição: a próxima espera { $wait }.
guide-catalogue-currency = É a moeda de um evento: { $event }.
guide-catalogue-available = Pode ser obtido de { $from } a { $to }.
guide-catalogue-usable = Pode ser usado de { $from } a { $to }.
guide-catalogue-most = Limite na bolsa: { $n }.
guide-catalogue-sells = A loja paga { $price }.
guide-catalogue-chest = Abre uma vez e dá:
guide-catalogue-chest-daily = Abre uma vez por dia e dá:
guide-catalogue-sources = Onde conseguir:
# After the name of a place, a foe, a chest, the forge or the requests. $n is how many of the item.
guide-catalogue-source-chance = { $chance } de chance de ganhar { $n }
guide-catalogue-source-chest = contém { $n }
guide-catalogue-source-recipe = rende { $n }
guide-catalogue-source-request = { $n } como agradecimento
guide-catalogue-boss = Cada chefe vencido na história
guide-catalogue-fits = Serve em:
guide-catalogue-limit = Só { $n } no total
