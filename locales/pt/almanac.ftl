# Model-written translation of ../en/almanac.ftl.

page-kitchen_garden-1 =
    Cavei este canteiro na nossa primeira manhã, ainda com o sapato do casamento. Meses depois, uma cenoura passou voando por cima do celeiro. Seu avô disse: “Que vento, hein?”

    A meio metro, a pá enganchou numa raiz. Puxei. Juro que ela puxou de volta.
page-kitchen_garden-2 =
    A gente abria um canteiro a cada ano bom, e dois a cada ano ruim. O espantalho usa a camisa com que seu avô vinha me namorar. Também espantava a minha mãe.

    Coisa estranha: todo mato que eu arranco tem a raiz apontada para o meio da fazenda.
page-kitchen_garden-3 =
    Um dia ele se ajoelhou para capinar e não conseguiu levantar. Disse que estava admirando o alho-poró. Sentei do lado, e admiramos juntos até o carteiro chegar.

    Deixei um canteiro vazio, para você. Nem os espinhos se atreveram a entrar.
page-porch-1 =
    Ele fez a varanda antes da casa, para a gente ter onde sentar e olhar o serviço.

    Toda tarde me trazia alguma coisa do campo: um botão, uma mola, certa vez uma perna de piano. Costurei mais um bolso no avental e não disse nada.
page-porch-2 =
    Você estreou seu primeiro dente neste corrimão, e encheu meus bolsos de caracóis. Tive de costurar um de reserva.

    Foi naquele verão que as tábuas deram de ranger sem ninguém em cima. Seu avô culpou a umidade. Umidade, meu bem, não arranha por baixo.
page-porch-3 =
    Na última tarde, ficamos aqui até o café esfriar. Os espinhos já furavam os degraus, e nós dois olhando o pôr do sol.

    Cinquenta anos não cabem numa mala. Levei seu avô e deixei o resto no avental. Veja no bolso de dentro.
page-shed-1 =
    As outras moças ganhavam rosas. Seu avô andou duas léguas com um aspersor, porque ouviu dizer que eu vivia pegando fogo.

    Avisou que era só emprestado, para ter de voltar. Passamos nosso primeiro inverno neste galpão.
page-shed-2 =
    Ele anotava a giz, nesta porta, as tarefas do dia. Eu madrugava e fazia tudo. Até hoje ele acha que lista boa se cumpre sozinha.

    Só uma nunca foi riscada: “Descobrir o que anda quebrando as pás”. Perdemos onze. Uma voltou mastigada.
page-shed-3 =
    Antes de partirmos, ele lubrificou cada ferramenta e pintou o contorno na parede, para quem viesse depois pôr tudo no lugar de uma vez.

    Aí passou cadeado no assoalho. “Ratos”, disse. Nunca vi rato com espinho, mas segurei o lampião.
page-greenhouse-1 =
    Na primeira vez que pediu minha mão, ele ofereceu uma cabra. Perguntei o que mais tinha. No pomar, tentou de novo, com uma estufa.

    De vidro, meu bem. Para mim. Já trocou quatrocentas vidraças sem um suspiro. Peça sempre para ver a outra oferta.
page-greenhouse-2 =
    No nosso trigésimo ano o mato venceu, e passamos o arado na fazenda inteira. Salvei um gerânio, dentro do bule. Dá para recomeçar de tudo, se a gente guarda uma coisinha.

    O arado desenterrou um espinho do tamanho do meu braço. Estava morno.
page-greenhouse-3 =
    Neste último canteiro criei minhas sementes mais barulhentas. Achou que era tudo por diversão? Era quase tudo.

    Mas a coisa debaixo da fazenda detesta estouro, e por cinquenta anos não a deixei levantar a cabeça. Aí os joelhos do seu avô falharam, e eu escolhi ficar com ele.
page-mill-1 =
    Do alto do moinho dá para ver encrenca com um dia de antecedência. Subimos antes de comprar a fazenda, e eu vi toupeira, carrapicho e cinquenta anos de serviço. Seu avô só olhava para mim.

    Saiu baratíssima. O antigo dono foi embora correndo.
page-mill-2 =
    Ele montou as pás ao contrário, e ao anoitecer elas sugaram toda moeda solta da fazenda, mais o chapéu do padre. Foi o que pagou o telhado.

    Em noite sem vento, a mó zumbe. Encoste o ouvido. Alguma coisa ronca lá no fundo.
page-mill-3 =
    Ele levou quarenta e nove anos para pedir ajuda. O rapaz limpou um campo antes do almoço, e seu avô foi para trás do moinho tirar um cisco do olho.

    Aí uma raiz da grossura de uma vaca travou as pás. O ronco também tinha parado. Fizemos as malas.
page-bandstand-1 =
    Foi aqui que nos conhecemos. Minha abobrinha premiada estourou no meio da valsa, e a banda inteira correu, menos a tuba. Ele terminou a parte dele, tirou uma semente da orelha e me chamou para dançar.

    Vá visitar a Exposição, meu bem. Eu fui banida, mas você não.
page-bandstand-2 =
    Depois de banida, passei a competir de bigode, como Seu Juvenal, e ganhei tanto que tiveram de inventar mais provas. Todo ano seu avô apertava a minha mão.

    Dançamos aqui a cada safra, até a noite em que alguma coisa sob o piso começou a marcar o compasso.
page-bandstand-3 =
    O nome dele é Velho Espinheiro. Cada mato que você arrancou era um dedo dele, e a banda acaba de acordá-lo.

    Eu nunca tive a fazenda inteira do meu lado. Você tem. Vá à Exposição e enfrente-o, meu bem. Faça barulho. A gente espera na varanda.

note-sunflower =
    Girassóis, meu bem. Não fazem mal a um matinho, mas são fofoqueiros: o estouro que chega a um deles é repassado a todo cultivo maduro a até dois lotes.

    Plante um onde a cadeia tiver uma falha. Ele ainda recolhe suas moedas.
note-pea =
    Minhas ervilhas. Elas vão atrás do chefe e das plantas mais duras, onde quer que estejam. Uma já achou o fiscal na cidade vizinha.

    Não detonam mais nada, então ponha no fim da cadeia.
note-watermelon =
    Melancias. Use chapéu.

    Levam uma vida para amadurecer, mas espere: com uma na cadeia, todo canteiro que estourou é regado de novo. O carteiro também foi.

lore-plant-weed = Nasce em qualquer canto, sai fácil e volta antes do café. Não tinha cara quando compramos a fazenda. Acho que criou uma só para fazer bico.
lore-plant-burr = Mais duro que o mato, e muito mais apegado. Seu avô pediu minha mão com as duas meias cheias deles. Achei que as lágrimas eram por mim.
lore-plant-mushroom = Borrachudos, teimosos e dados a cochichos. Não coma, não conte segredos e, em hipótese alguma, dê uma coroa a um deles.
lore-plant-anthill = Dez mil inquilinas, e nenhuma paga aluguel. As formigas levam qualquer moeda largada no chão. Com um pisão, lembram de quem é.
lore-plant-stump = Uma árvore da qual só sobrou o rancor. Custa a sair, mas paga bem. Seu avô tentou na conversa. Eu recomendo um tomate.
lore-plant-golden = Raros, moles e cheios de dinheiro, como o meu primo Alberto. Quando vir um, largue tudo e vá fazer uma visita.
lore-boss-weed = Duque de uma valeta, e não sai sem três bandeiras para anunciar. Pise nos porta-bandeiras até caírem todos, e o escudo vai embora junto com a pose.
lore-boss-burr = Muito espeto e pouca coragem. Fica enrolado enquanto você pisa, mas é um baita curioso. Pare de pisar até ele espiar, e dê um Pulo nele.
lore-boss-mushroom = Esconde o ponto fraco sob um de três chapéus azuis, e se resfria com qualquer pingo. Regue os três e pise no que espirrar. Não diga “saúde”.
lore-boss-anthill = Não faz nada antes do açúcar, e eu entendo. Uma formiga o traz lá de um canto. Pise nela até cair, antes que chegue à Rainha, e o escudo quebra.
lore-boss-stump = Já foi jequitibá, e faz questão de contar. As raízes dele rastejam até seus canteiros. Corte duas antes que cheguem, com um Pulo ou um estouro na garra.
lore-boss-golden = Nunca precisou catar nada do que deixou cair. Quando ele jogar a coroa, esteja na marca na hora da queda. Pegue duas vezes e o escudo quebra.
lore-boss-king = Culpa do seu avô, com uma tampinha em cima. São três escudos: pise nos porta-bandeiras; regue e estoure os dois canteiros roxos; depois, estoure três cultivos em cadeia.
lore-boss-bramble = Mais velho que a fazenda, e mais malcriado. Ensinou os truques aos seis nobres, e usa um por vez. Quebre cada escudo como quebrou os deles, e bata forte nos intervalos. Ele se cansa. Você não.
lore-pest-mole = Uma ladra de casaco de veludo. Só visita canteiro regado. Quando a terra estufar, pise ali na hora, ou o cultivo vai para o andar de baixo.
lore-pest-dandelion = Pise nele seco e você semeia a família inteira. Regue primeiro, pise depois, e ele paga cinco vezes mais. Quase todo mundo melhora depois de um banho.
lore-pest-snail = Parte para o cultivo maduro em disparada lenta, e ri dos pisões. Dê um Pulo nele antes que coma, e ele paga. Um estouro também resolve, mas as moedas voam junto.
lore-pest-puffball = Uma praga das minhas. Pisar nela seca é desperdício. Regue para ela inchar, deixe um estouro alcançá-la, e ela vai pelos ares com o resto da cadeia.
lore-pest-magpie = Mergulha no seu maior monte de moedas, e até hoje está com o meu dedal. Pise nela em plena fuga, e ela devolve tudo com juros.
lore-pest-hedgehog = Praga, não: um cavalheiro. Come toupeiras, caracóis e dentes-de-leão. Um pisão por perto e ele se enrola, então pise longe. Se não levar nenhum susto, deixa um presente.
lore-pest-bindweed = Amarra três plantas e chama isso de família. Um pisão a rasga, e você perde o prêmio. Acerte um estouro em qualquer uma, e saem as três.
lore-pest-rabbit = Se você corre atrás, ele foge. Pare de pisar, e ele vem ver o que houve. Aí, dê um Pulo. Foi mais ou menos assim que peguei seu avô.
lore-pest-goose = Ninguém jamais ganhou uma discussão com ela. Saia da fileira. Ela arranca o mato, estoura os cultivos maduros e ainda paga, se atravessar sem trombar com você.
lore-pest-raccoon = Já vem de máscara, para ganhar tempo. Corre rente à cerca com uma lembrança sua, que enquanto isso não funciona. Três pisões e ele devolve.

mode-story = História
mode-arcade = { arcade-title }
mode-daily = { daily-title }
mode-valley = { valley-title }
mode-ranch = { ranch-title }
ribbons-about = Cada fita rende { $seeds }. Quatro também liberam a lembrança que mostram.
ribbon-secret = Esta é segredo, por enquanto.
toast-ribbon = Nova fita: { $name }
toast-ribbons = { $n } fitas novas!

ribbon-green_thumb = Dedo Verde
ribbon-scourge_of_weeds = Terror do Mato
ribbon-over_the_gate = Porteira Afora
ribbon-off_the_map = Fora do Mapa
ribbon-lord_toppler = Derruba-Nobres
ribbon-whos_who = Coluna Social
ribbon-kingfall = Xeque-Mate
ribbon-fresh_start = Vida Nova
ribbon-old_hand = Velha Guarda
ribbon-first_bang = Primeiro Bum
ribbon-fireworks = Foguetório
ribbon-showstopper = De Parar o Trânsito
ribbon-market_gardener = Banca Cheia
ribbon-full_tin = A Lata Inteira
ribbon-mole_patrol = Caça-Toupeiras
ribbon-naturalist = Naturalista
ribbon-crown_collector = Coleção de Coroas
ribbon-treasure_hunter = Caça ao Tesouro
ribbon-full_attic = Sótão Lotado
ribbon-millionaire = Milho ou Milhão
ribbon-tinkerer = Ás da Gambiarra
ribbon-spring_heeled = Pé de Mola
ribbon-handy = Mão na Massa
ribbon-home_again = Lar, Doce Lar
ribbon-fairgoer = Figurinha Carimbada
ribbon-best_in_show = Melhor da Exposição
ribbon-missed_a_bit = Faltou um Pedacinho
ribbon-hard_winter = Inverno Bravo
ribbon-five_winters = Cinco Invernos
ribbon-first_stars = Primeiras Estrelas
ribbon-constellation = Constelação
ribbon-milky_way = Via Láctea
ribbon-gatecrasher = Pé na Porta
ribbon-halfway_house = Meio Caminho Andado
ribbon-end_of_the_road = Fim da Estrada
ribbon-early_bird = Quem Cedo Madruga
ribbon-regular = O de Sempre
ribbon-rain_or_shine = Faça Chuva ou Sol
ribbon-beat_grandpa = Foi Mal, Vovô
ribbon-mantelpiece = Haja Prateleira
ribbon-day_tripper = Bate e Volta
ribbon-well_travelled = Sola Gasta
ribbon-pathfinder = Abrindo Picada
ribbon-valley_legend = Lenda do Vale
ribbon-dressed_to_till = Roupa de Domingo
ribbon-good_neighbour = Uma Mãozinha
ribbon-odd_jobs = Pau pra Toda Obra
ribbon-spotless = Tinindo

feat-pulled = Arranque { $n } plantas
feat-field = Chegue ao campo { $n }
feat-bosses = Vença { $n } chefes
feat-lords = Vença { $n } nobres diferentes
feat-kings = { $count ->
    [0] Vença o Rei Cogumelo { $n } vezes
    [one] Vença o Rei Cogumelo
   *[other] Vença o Rei Cogumelo { $n } vezes
}
feat-harvest = Replante até chegar à safra { $n }
feat-chain = Detone uma cadeia de { $n }
feat-crops = Estoure { $n } cultivos
feat-crop_kinds = Estoure { $n } tipos de cultivo
feat-moles = Vença { $n } toupeiras
feat-pest_kinds = Conheça { $n } tipos de praga
feat-crowns = Quebre { $n } escudos
feat-keepsakes = Ache { $n } lembranças diferentes
feat-best_day = Ganhe { $n } moedas em um dia
feat-contraptions = Tenha { $n } engenhocas de uma vez
feat-leaps = Dê { $n } Pulos
feat-mended = Conserte { $n } etapas do sítio
feat-fair_medals = Ganhe medalha em { $n } provas da Exposição
feat-fair_golds = Ganhe ouro em { $n } provas da Exposição
feat-finale = { $count ->
    [0] Arranque o Velho Espinheiro { $n } vezes
    [one] Arranque o Velho Espinheiro
   *[other] Arranque o Velho Espinheiro { $n } vezes
}
feat-hard_years = { $count ->
    [0] Vença o Rei no ano difícil { $n }
    [one] Vença o Rei em um ano difícil
   *[other] Vença o Rei no ano difícil { $n }
}
feat-stars = Ganhe { $n } estrelas no Arcade
feat-level = Vença o nível { $n } do Arcade
feat-dailies = { $count ->
    [0] Jogue o Desafio em { $n } dias
    [one] Jogue um Desafio
   *[other] Jogue o Desafio em { $n } dias
}
feat-streak = Jogue o Desafio { $n } dias seguidos
feat-daily_golds = { $count ->
    [0] Supere o Vovô em { $n } Desafios
    [one] Supere o Vovô em um Desafio
   *[other] Supere o Vovô em { $n } Desafios
}
feat-daily_medals = Ganhe { $n } medalhas: prata vale duas; ouro, três
feat-trips = Vença { $n } idas no Vale
feat-areas = Vença { $n } níveis diferentes no Vale
feat-gear = Use { $n } equipamentos de uma vez
feat-jobs = { $count ->
    [0] Conclua { $n } serviços diferentes no Rancho
    [one] Conclua um serviço no Rancho
   *[other] Conclua { $n } serviços diferentes no Rancho
}
feat-ranch_stars = Ganhe { $n } estrelas no Rancho
