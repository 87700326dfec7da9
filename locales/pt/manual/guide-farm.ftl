# Model-written translation of ../../en/manual/guide-farm.ftl.

## Plants and animals

guide-plants-title = Plantas e bichos
guide-plants-about = O que cresce na fazenda, quanto paga e quem mais está de olho nas moedas.
guide-plants-intro = Toda planta conta igual para limpar um campo, mas o trabalho e o pagamento mudam muito. Estes são os valores no começo de um jogo novo. Os dois sobem conforme você avança: veja { $fields }.
guide-plants-kinds = Conheça o mato
guide-plant-weed = Muita careta e pouca raiz. Paga pouco, mas nada limpa um campo mais depressa que uma boa moita dele.
guide-plant-burr = Espetam mais que o mato e se agarram um pouco mais. Pegue vários no círculo de uma vez.
guide-plant-mushroom = Firmes, mas valem o esforço. Deixe-os perto do centro do círculo, onde o golpe é mais forte.
guide-plant-anthill = A única planta que joga contra você: enquanto está de pé, manda formigas roubarem suas moedas. Arranque-a antes de trabalhar ao redor.
guide-plant-stump = Custam a sair, mas escondem um bom pé-de-meia. Dê pisões num deles enquanto a borda do círculo cuida dos vizinhos.
guide-plant-golden = Uma pequena fortuna num talo macio. Largue tudo e, se der, termine com um pisão.
guide-plants-grows = Proporção em cada campo:
guide-plants-luck = Não nascem sozinhos em campo nenhum. Com a melhoria { $upgrade }, qualquer broto pode sair dourado. Eles também aparecem no { $daily }.
guide-plants-animals = Bichos
guide-plants-ants = Formigas
guide-plants-ants-text =
    Enquanto houver moedas no chão, cada formigueiro manda uma formiga buscá-las a cada { $interval }, até somarem { $most } no campo. Moeda que chega ao formigueiro já era, assim como a que uma formiga ainda carrega ao anoitecer.

    Golpes não incomodam as formigas. Um pisão as esmaga e solta o que levam. Arrancar o formigueiro impede que saiam outras, mas as que já saíram ainda acham o caminho de casa.
guide-plants-hens-text = Cada nível de { $upgrade } traz mais uma galinha. Ela escolhe uma planta só dela e bica a cada { $interval } até acabar. A planta conta como arrancada, mas catar as moedas é com você. Galinhas não mexem com chefes.
guide-plants-hens-eat = Elas comem:
guide-plants-crows-text = Cada nível de { $upgrade } traz mais um corvo. Ele voa até a moeda mais próxima no chão, cata para você e procura a seguinte. Corvos combinam com galinhas, que largam moedas pelo campo todo.
guide-plants-garden = As formigas também levam cultivos maduros, e as galinhas espantam toupeiras e caracóis: veja { $yard }. Quando você tem canteiros, cada planta que uma galinha arranca logo dá lugar a outra, a não ser que seja de um bando.

## Fields

guide-fields-title = Campos
guide-fields-about = Os campos da fazenda, o que cresce em cada um e as terras sem fim mais além.
guide-fields-intro = Você recupera a fazenda um campo de cada vez. Cada um é mais duro que o anterior, e paga melhor.
guide-fields-garden = Os campos da história também trazem canteiros, cultivos, pragas e coisas em volta das quais plantar: veja { $garden }.
guide-fields-clearing = Como limpar um campo
guide-fields-clearing-text =
    As plantas arrancadas vão somando de um dia para o outro. O campo fica limpo ao anoitecer do dia em que você bate a meta dele, e o que sobrar conta para o próximo.

    O campo resiste conforme você avança: no fim, as plantas têm até { $toughness }.

    No campo { $field }, bater a meta não basta. Falta ainda vencer alguém: { $king }.
guide-fields-story = Os campos da história
guide-biome-meadow = Fica na porta de casa e é quase só mato macio. Bom lugar para sentir o peso da bota.
guide-biome-orchard = O pomar da Vovó virou carrapicho. Aqui, mais dano faz toda a diferença.
guide-biome-flats = Aberta, poeirenta e cheia de formigas. Cate as moedas assim que caírem, ou alguém cata por você.
guide-biome-marsh = Chão molhado e tocos teimosos. O trabalho é mais lento, e cada planta vale mais.
guide-biome-hollow = Cogumelos a perder de vista e, no meio deles, alguma coisa de coroa.
guide-fields-wilds = Depois da história
guide-fields-wilds-text =
    Do campo { $field } em diante, o jogo inventa campos sem fim, cada um com nome, cores e plantas próprios. Eles são só da sua fazenda, e voltam iguais depois de replantar.

    Todos partem da mistura abaixo. O peso de cada tipo varia até { $spread }, e depois um tipo favorito ganha { $favourite } o seu peso.
guide-fields-wilds-names = Cada campo tem a cara do seu nome: é dele que vêm a paisagem, a luz e os bichos.
guide-fields-wilds-features = { $count ->
    [0] O nome também escolhe uma das coisas que ocupam lotes, como macieiras num bosque ou poças num riacho. Cada campo tem { $n } tipos ao todo. Veja { $features }.
    [one] O nome também escolhe uma das coisas que ocupam lotes, como macieiras num bosque ou poças num riacho. Cada campo tem só esse tipo. Veja { $features }.
   *[other] O nome também escolhe uma das coisas que ocupam lotes, como macieiras num bosque ou poças num riacho. Cada campo tem { $n } tipos ao todo. Veja { $features }.
}
guide-fields-table = Campo a campo
guide-fields-table-text = Os valores são do começo de cada campo, na primeira safra e sem melhorias. { $replanting } aumenta a dureza e o pagamento.

## Infestations

guide-infestations-title = Infestações
guide-infestations-about = Os chefes coroados, seus bandos e escudos, e como derrubar o Rei Cogumelo.
guide-infestations-intro = De vez em quando, um chefe coroado cai no meio do campo com um bando do seu tipo. Vença-o antes de anoitecer e ganhe um monte de moedas e { $seeds } para gastar na { $bank }. Se ele ainda estiver de pé ao anoitecer, vai embora sem pagar nada.
guide-infestations-when = Quando elas vêm
guide-infestations-when-text =
    A primeira vem entre o dia { $first } e o dia { $last }. Depois, cada dia tem { $chance } de chance. Cada novo campo soma { $field }, e o { $nose } soma mais, até { $most } no total.

    O chefe só chega depois de { $earliest } de dia, e enquanto você ainda tem pelo menos { $left } de fôlego.
guide-infestations-first = Seu primeiro chefe é sempre o { boss-weed }, que desenterra a lata da Vovó: veja { $garden }. O próximo espera até você estourar um cultivo ou sair do primeiro campo.
guide-infestations-swarm = O bando
guide-infestations-swarm-text = { $count ->
    [0] O bando começa com { $n } plantas e ganha mais { $rate } por segundo durante { $duration }. Nada mais brota nesse tempo. Com o campo cheio, as outras esperam lotes livres.
    [one] O bando começa com { $n } planta e ganha mais { $rate } por segundo durante { $duration }. Nada mais brota nesse tempo. Com o campo cheio, as outras esperam lotes livres.
   *[other] O bando começa com { $n } plantas e ganha mais { $rate } por segundo durante { $duration }. Nada mais brota nesse tempo. Com o campo cheio, as outras esperam lotes livres.
}
guide-infestations-swarm-hurts = Cada planta arrancada do bando fere o chefe, e o bando inteiro vale { $share } da vida dele. O resto é com a sua enxada e a sua bota.
guide-infestations-shields = Escudos e coroas
capture-guard-caps = Um chefe atrás do escudo. O cartão diz como quebrá-lo.
guide-infestations-shields-text =
    Na história, o chefe chega atrás de um escudo que absorve { $soak } de cada golpe. Arrancar o bando continua ferindo por inteiro. O escudo some sozinho depois de { $lasts }, mas cada um tem um truque que o quebra antes.

    Quebre-o e você ganha uma coroa, com um prêmio que vale { $worth } plantas médias do campo. Depois que você acha a lata da Vovó, a primeira coroa de cada campo também rende uma das { $keepsakes } dela.
guide-guard-bearers = São { $bearers }, e cada um aguenta { $stomps }.
guide-guard-curl = Ele espia depois de { $peep } sem pisões.
guide-guard-caps = São { $caps } para testar.
guide-guard-sugar_cube = Ela aguenta { $stomps } e chega em { $walk }.
guide-guard-roots = Corte { $cuts } das { $roots } em até { $creep }, antes que roubem seus canteiros. Um estouro também corta uma.
guide-guard-crown_toss = { $count ->
    [0] Ela voa por { $flight }, e é preciso pegá-la { $n } vezes.
    [2] Ela voa por { $flight }, e é preciso pegá-la duas vezes.
    [one] Ela voa por { $flight }, e é preciso pegá-la uma vez.
   *[other] Ela voa por { $flight }, e é preciso pegá-la { $n } vezes.
}
guide-guard-swap = Os dois ficam secos, e recuperam seus cultivos quando o ato acaba.
guide-guard-chain = Antes ele seca todos os canteiros, então regue de novo. Só contam os cultivos.
guide-infestations-bosses = Os chefes
guide-infestations-bosses-text = Quanto mais comum uma planta é no campo, mais provável é o chefe dela. Estes são os valores de um jogo novo: a vida sobe com a dureza das plantas, e o prêmio, com o valor da moeda.
guide-infestations-big = Campos grandes
guide-infestations-big-text = Do campo { $field } em diante, { $chance } das infestações vêm num campo de { $side }×{ $side } lotes. Os lotes são menores e há mais plantas, então cabem mais no seu círculo. O chefe tem { $health } e solta { $seeds }. Se o dia amanhecer num campo grande, você já sabe o que vem aí.
guide-infestations-king-text = Bata a meta do campo { $field }, e o Rei vem todo dia até você vencê-lo. Ele chega { $start } depois do amanhecer, num campo de { $side }×{ $side } lotes, com { $health } a vida de { $boss }. Ele se cura durante a noite, mas o que você ganhou é seu: passe no celeiro e tente de novo.
guide-infestations-king-acts = Ele luta em atos, cada um com uma parte igual da vida dele e um escudo próprio. Os escudos dele barram todo o dano e duram até { $lasts }. Enquanto um está de pé, os cultivos amadurecem a { $gloom } do ritmo. E ele ainda cria toupeiras.
guide-column-act = Ato
guide-infestations-king-tires = Ele se cansa. A cada dia em que aguenta mais que você, os escudos passam a durar só { $share } do que duravam, até você replantar. Quando ele cai, todas as moedas do chão voam até você e o dia acaba.
guide-infestations-king-end = A queda dele rende { $seeds } e limpa o campo. Aí a escolha é sua: começar outra safra (veja { $replanting }) ou continuar (veja { $wilds }).
capture-king = O Rei Cogumelo e sua corte.
guide-infestations-tip-both = Sem o escudo no caminho, rodeie o chefe de perto, para cada golpe acertar nele e no bando ao mesmo tempo.
guide-infestations-tip-burst = Planeje uma linha que cruze o meio do campo, e o estouro acerta o chefe também.
guide-infestations-tip-stomp = Se o último acerto no chefe for um pisão ou um Pulo, ele solta { $coins }.
guide-infestations-tip-coins = As sementes são suas na hora, mas o prêmio cai no chão. Guarde um pouco de fôlego para catá-lo.
