## The garden

guide-garden-title = A Horta da Vovó
guide-garden-about = Regue os canteiros, dê um Pulo num cultivo maduro e planeje cadeias que atravessam o campo.
guide-garden-absent = Esta edição do jogo não tem horta.
guide-garden-intro = Seu primeiro chefe desenterra a lata de sementes da Vovó, quer você o vença, quer não. Daí em diante, todo dia da história tem canteiros no meio do mato, e os legumes dela fazem bum. No { $arcade } e no { $daily } não há horta.
capture-day-chain = Uma cadeia em ação, com os elos contados a cada estouro.
guide-garden-leap = Regue, espere, Pule
guide-garden-step-water = Erga o pé: fique { $lift } sem pisar, e o círculo solta água. Passe-o pelos canteiros secos. Enquanto isso, ele continua golpeando.
guide-garden-step-wait = Canteiro molhado amadurece sozinho. Vá pisar no mato.
guide-garden-step-leap = Erga o pé de novo e pise num cultivo maduro. Esse pisão é um Pulo: causa { $blows } o dano de um pisão e estoura o cultivo. O canteiro fica seco, pronto para outra rega.
guide-garden-leap-text = Um pisão comum não estoura nem estraga o cultivo. Todo canteiro amanhece seco, e o que ainda estiver nele ao anoitecer se perde, menos a parte que o { $lantern } salva.
guide-garden-chains = Estouros e cadeias
guide-garden-chains-text =
    O estouro acerta toda planta no caminho, e o chefe também, com { $damage } o dano de um pisão. Ele ainda detona todo cultivo maduro que alcança, e esses detonam outros. Isso é uma cadeia.

    Cada elo depois do primeiro soma { $bonus } ao que a cadeia inteira rende: os cultivos e as plantas que ela arranca. As moedas chovem onde ela termina, então esteja lá para catar.
guide-column-links = Elos
guide-column-pay = Rende
guide-garden-crops = Cultivos
diagram-crops = Os lotes que o estouro de cada cultivo acerta.
guide-garden-crops-text = As linhas vão até a cerca. O valor é contado em plantas médias do campo, então os cultivos rendem mais onde o mato rende mais.
guide-garden-crops-late = Estes chegam com as obras (veja { $homestead }), e cada etapa pronta faz todos os cultivos valerem mais. Uma fração de etapa é essa parte do cesto dela.
guide-garden-mended = Etapas prontas: { $n }
guide-crop-pea = São { $shots } tiros em alvos que ela escolhe, por isso a figura não marca lotes.
guide-column-crop = Cultivo
guide-column-ripens = Amadurece em
guide-column-plant-worth = Valor, em plantas
guide-column-burst = Dano, em pisões
guide-garden-crowding = Dê espaço a eles. Cultivos colados, mesmo que só pela quina, crescem pouco e ficam com apenas { $share } do valor. Estes não se incomodam com vizinhos nem os apertam:
guide-garden-planner = Como planejar os canteiros
capture-barn-garden = O plano da horta. As setas mostram quem estoura quem, e a bota marca o melhor canteiro para o Pulo.
guide-garden-planner-text =
    Na aba “{ barn-tab-garden }” do celeiro, escolha um cultivo e depois um lote. Aperte um canteiro para trocar o cultivo, e de novo para tirá-lo. É tudo de graça. O meio do campo fica reservado aos chefes.

    “{ planner-suggest }” monta um bom plano, para você usar como está ou melhorar.

    Cada campo guarda o seu plano, e parte do plano do anterior. O canteiro que não couber muda de lugar, e o celeiro avisa. A Vovó reforça a lata conforme você avança, e replantar não tira nada dela:
guide-column-beds = Canteiros
guide-column-crops-added = Cultivos que chegam
guide-garden-more-beds = Consertar a horta de casa e a estufa dá mais canteiros: veja { $homestead }.
guide-garden-features = No campo
guide-garden-features-text = Estes ocupam um lote para sempre, e ficam no mesmo lugar em toda safra. Os campos além da história sorteiam os seus.
guide-feature-apple_tree = Ela estoura em todos os lotes ao redor, vale { $worth } e volta a ter maçãs em { $regrow }.
guide-feature-puddle = Cresce a { $pace } do ritmo normal.
guide-feature-old_plough = A lâmina é inclinada como `/`. Fileira ou coluna ricocheteia nela, e a diagonal vira à direita.
guide-feature-compost_heap = Cresce com { $speed }.
guide-feature-wilds = Só existe além dos campos da história.
guide-garden-pests = Pragas
guide-garden-pests-text = As pragas começam a aparecer no decorrer dos campos abaixo, sempre com { $warning } de aviso. Trate cada uma do jeito certo, e ela rende mais que qualquer cultivo.
guide-garden-pests-late = As últimas chegam conforme o sítio é consertado: veja { $newcomers }.
capture-day-wildlife = Um dia agitado, com a gansa em disparada pela fileira.
guide-column-comes = Chega
guide-column-pest = Praga
guide-column-what-to-do = O que fazer
guide-pest-mole = Ela sai debaixo de um canteiro molhado, e só precisa de mais { $stays }.
guide-pest-dandelion = Pisado a seco, rende só { $dry } disso e ainda semeia mato.
guide-pest-snail = Pisão comum não quebra a concha. Um estouro o manda longe, mas sem render nada, e caracol que já comeu também não rende.
guide-pest-puffball = Ela estoura em todos os lotes ao redor. Pisada a seco, se perde.
guide-pest-magpie = Ela vai atrás do seu maior monte. Acerte-a já carregada, e ela larga tudo com { $interest } a mais.
guide-pest-hedgehog = Ele come toupeiras, caracóis e dentes-de-leão, e as moedas ficam para você. Um pisão o enrola por { $curl }, e adeus presente.
guide-pest-bindweed = Ela amarra plantas em linha, e um estouro em qualquer uma arranca todas. Pisar a rasga, e aí ela não rende nada.
guide-pest-rabbit = Qualquer pisão o põe para correr. Ele fica só { $stays }.
guide-pest-goose = Ela arranca as plantas da fileira e detona os cultivos maduros dali. Se trombar no seu círculo, não paga nada.
guide-pest-raccoon = Ele corre junto à cerca, e enquanto isso a lembrança não faz efeito. Ele aguenta { $stomps }. Ao anoitecer, a lembrança volta de todo jeito.
guide-garden-yard = Quem ajuda e quem atrapalha
guide-garden-yard-hens = As galinhas correm atrás da toupeira ou do caracol que chegar perto, e as moedas continuam sendo suas.
guide-garden-yard-ants = Um formigueiro perto de um cultivo maduro manda uma formiga buscá-lo. Pise nela, e ela larga o cultivo em forma de moedas.
guide-garden-yard-sprinkler = O { $name } rega os canteiros da fileira que ele molha.
guide-garden-yard-rain_cloud = A { $name } rega os canteiros por onde passa.
guide-garden-yard-giant_pumpkin = Um estouro detona a { $name } madura, que conta como um elo.
guide-garden-yard-beehive = O canteiro com uma abelha da { $name } ao lado amadurece { $boost } mais rápido.
guide-garden-yard-grandpa = O { $name } dá um Pulo quando você dá, e estoura um cultivo maduro do lado dele, a não ser que já haja uma cadeia em curso.
guide-garden-yard-heavy = Estas engenhocas achatam as toupeiras e os caracóis que acertam, e as moedas ficam para você:
guide-garden-yard-keepsakes = Algumas { $keepsakes } dão mais serviço a galinhas, corvos, formigas e engenhocas.
guide-garden-tip-dawn = O pé fica erguido até o primeiro pisão, então comece o dia regando.
guide-garden-tip-wait = Cultivo verde quebra a cadeia. Espere o mais lento antes de dar o Pulo.
guide-garden-tip-upgrades = { $rhythm } ergue o pé mais cedo, e o { $watch } apressa os cultivos. Para ajudas mais esquisitas, veja { $keepsakes }.

## Keepsakes

guide-keepsakes-title = { keepsakes-title }
guide-keepsakes-about = As quinquilharias da Vovó, cada uma com seu jeito de dobrar as regras da horta.
guide-keepsakes-intro = Cada lembrança dobra uma regra da horta (veja { $garden }). Depois que você acha a lata, todo campo guarda uma. Quebre ali o escudo de um chefe para achá-la mais cedo (veja { $shields }); senão, ela vem quando você limpa o campo.
capture-keepsake-offer = A escolha de uma lembrança.
guide-keepsakes-pockets = Bolsos e estante
guide-keepsakes-pockets-text =
    Você escolhe uma entre { $offer }, e nos bolsos cabem { $slots }. Só valem as que você leva. As outras esperam na estante da aba “{ barn-tab-garden }” do celeiro, onde a troca é de graça.

    { $replanting } esvazia os bolsos e a estante, então cada safra acha as suas.
guide-keepsakes-new = A oferta sempre traz uma que você nunca teve, se ainda houver alguma assim liberada.
guide-keepsakes-homestead = Presentes do sítio
guide-keepsakes-homestead-text = Estes vêm com as obras: veja { $homestead }.
guide-keepsakes-porch = Cada etapa da varanda dá mais um bolso, até { $slots } ao todo.
guide-keepsakes-redraw = Com a primeira etapa da estufa, “{ offer-redraw }” sorteia a oferta de novo, uma vez por oferta.
guide-keepsakes-heirloom = Com a segunda, a última lembrança que você pôs no bolso fica ao replantar. Para escolher qual, ponha-a na estante e pegue-a de novo.
guide-keepsakes-all = Todas as lembranças
guide-keepsakes-all-text = São { $all }, e { $open } delas podem aparecer nas ofertas desde o começo.
guide-keepsakes-prizes = Prêmios
guide-keepsakes-prizes-text = Estas só aparecem nas ofertas depois que você as ganha, com medalha numa prova ou com uma fita. Aí ficam liberadas em todas as safras.
guide-column-won-by = Como ganhar
guide-column-keepsake = Lembrança
