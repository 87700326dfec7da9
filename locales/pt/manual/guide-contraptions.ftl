# Model-written translation of ../../en/manual/guide-contraptions.ftl.

guide-contraptions-title = Engenhocas
guide-contraptions-about = Os bichos, as máquinas e os truques que as próximas safras tiram do galpão do Vovô.
guide-contraptions-intro = Engenhocas são melhorias que põem algo novo no campo: um bicho, uma máquina ou um truque para as suas botas. Elas ficam na árvore do celeiro e custam moedas como as outras, mas só aparecem depois de { $replanting }.
capture-contraptions-herder = Um dia com a cabra, as abelhas, a cadeia de esporos, a porca e a nuvem.
capture-barn-contraptions = A árvore crescida, com as engenhocas.
guide-contraptions-when = Quando abrem
guide-contraptions-when-text =
    Cada uma espera a sua safra, o seu campo e um nível da melhoria anterior no galho. A partir da segunda safra, a árvore também mostra o que a próxima vai trazer.

    Replantar leva os níveis delas com o resto da árvore, mas dá para comprá-las de novo em todas as safras seguintes.
guide-column-contraption = Engenhoca
guide-column-harvest = Safra
guide-column-needs = Requer
guide-contraptions-choices = Escolhas
guide-contraptions-choices-text = Algumas são rivais: comprar uma bloqueia as outras até você replantar, então cada safra pode ter um jeito de jogar. “{ barn-undo }” cancela a escolha durante a mesma visita. Você pode ter uma de cada linha:
guide-contraptions-rules = Regras para todas
guide-contraptions-rule-coins = Uma planta arrancada por uma engenhoca solta { $coins }, e conta para o campo e para as metas.
guide-contraptions-rule-regrowth = Elas revolvem a terra: cada planta que arrancam tem { $chance } de chance de fazer outra brotar na hora, se houver espaço no campo.
guide-contraptions-rule-damage = O dano delas é um múltiplo do dano do seu pisão, então enxadas e botas melhores também as fortalecem. Ele nunca é crítico.
guide-contraptions-rule-coffee = O { upgrade-coffee } não devolve fôlego pelas plantas que elas arrancam.
guide-contraptions-rule-garden = Para todas elas, o Pulo conta como pisão, e algumas ajudam com os canteiros: veja { $yard }.
guide-contraptions-rule-story = Elas só trabalham na história. No { $arcade } e no { $daily } não há nenhuma.
guide-contraptions-all = Todas as engenhocas
guide-contraptions-all-text = Os números daqui valem em todos os níveis. As distâncias são em pixels de um campo com { $side } de largura, seja qual for o tamanho da tela.
guide-contraptions-levels = { $name }: níveis e custos

## How each works, and then how to play it

guide-contraption-sprinkler =
    Ele corre pela cerca na altura do seu círculo e, a cada { $interval }, molha a fileira inteira, inclusive um chefe.

    Para mirar, suba e desça. Capine ao longo da fileira mais cheia, e ele amolece as plantas à sua frente.
guide-contraption-goat =
    Ela vai até a planta mais dura, um toco se houver, e dá uma mordida a cada { $interval } até acabar com ela. Não mexe com chefes.

    Deixe o serviço demorado para ela enquanto você limpa as moitas fáceis, e passe depois para catar as moedas.
guide-contraption-scarecrow =
    O primeiro pisão do dia finca o espantalho. A cada { $interval }, ele acerta tudo num raio de { $reach } pixels e cata as moedas dali. Depois de { $stays } parado, o próximo pisão o muda de lugar.

    Finque-o numa moita cheia ou ao lado de um chefe, e vá capinar em outro canto.
guide-contraption-spore_chain =
    Um pisão que acerta um cogumelo salta para o mais próximo que escapou, a até { $reach } pixels, e dali para o seguinte. Cada salto causa o dano de um pisão inteiro, e os dourados também contam. Os níveis dão mais saltos.

    Pise na beira de um grupo e deixe o resto com os esporos. Onde não nasce cogumelo, eles não fazem nada.
guide-contraption-quake_boots =
    Um a cada { $stomps } pisões causa um tremor, que acerta tudo num raio de { $reach } pixels.

    Pisão em terra limpa também conta. O tremor cobre mais a partir do meio do campo.
guide-contraption-scythe =
    Ela dá um golpe a cada { $travel } pixels que o círculo percorre, e acerta tudo num raio de { $reach }.

    Dê voltas longas e constantes. Ficar parado não rende golpes, e um pulo repentino só conta como um passo curto.
guide-contraption-beehive =
    Cada abelha escolhe uma planta fraca por perto, de preferência longe dos seus pisões, e dá uma ferroada a cada { $interval }, com { $damage } do dano de um pisão. Os níveis dão mais abelhas.

    Não espere o último golpe. Machuque uma moita, siga em frente e deixe que elas terminem.
guide-contraption-tractor =
    Ele atravessa a fileira mais cheia de cerca a cerca, acerta uma vez tudo o que está no caminho e cata as moedas por onde passa. Volta { $interval } depois de sair.

    Deixe essa fileira para ele e capine as outras.
guide-contraption-truffle_pig =
    Ela trota até um ponto, fuça por { $interval } e para em cima de uma trufa. Um pisão que a alcance transforma a trufa em moedas. Os níveis aumentam o valor.

    Ela não procura outra enquanto você não chegar, então vá logo, e fique para catar as moedas.
guide-contraption-rain_cloud =
    Ela segue o círculo a { $speed } pixels por segundo, e plantas extras brotam nos espaços livres mais próximos dela, enquanto couberem no campo. Os níveis aceleram os brotos.

    Rende mais quando você limpa o campo mais depressa do que ele cresce. Fique numa região, e as plantas vêm até você.
guide-contraption-popping_burrs =
    Todo carrapicho arrancado, por quem for, estoura e acerta tudo num raio de { $reach } pixels, ou menos num campo grande. Um carrapicho arrancado por um estouro também estoura.

    Enfraqueça uma moita de carrapichos e arranque um do meio. Com um bando deles é melhor ainda.
guide-contraption-butterfly =
    Ela pousa numa planta longe do círculo, transforma-a em cogumelo dourado e descansa por { $interval }. Não mexe nas plantas de um bando. Os níveis dão mais borboletas.

    Veja onde ela pousa e vá capinando até lá antes de anoitecer.
guide-contraption-lemonade =
    Um copo aparece no campo. Ponha-o dentro do círculo para recuperar fôlego, sem precisar de pisão. O próximo vem { $interval } depois que você bebe.

    Beba logo, e cabem mais copos no dia. Eles não contam para o limite do { upgrade-coffee }.
guide-contraption-windmill =
    A cada { $interval }, uma rajada sopra todas as moedas do chão até você e semeia plantas onde houver espaço. Os níveis semeiam mais.

    Pare de correr atrás de moeda e fique no mato. Só é preciso buscar as que caem depois da última rajada do dia.
guide-contraption-giant_pumpkin =
    Ela amadurece em { $interval }. Aí, um pisão que a alcance a estoura, acertando tudo num raio de { $reach } pixels e semeando até { $seeds } plantas. Outra começa a crescer na hora.

    Estoure assim que amadurecer, a não ser que um bando esteja brotando: madura, ela dura até anoitecer.
guide-contraption-grandpa =
    Ele fica do lado oposto ao seu, em relação ao meio do campo, e pisa sempre que você pisa. O pisão dele tem a área do seu, e cata as moedas em volta.

    Capine metade do campo, e ele cuida da outra. No meio vocês ficam juntos, e os dois acertam o chefe.
