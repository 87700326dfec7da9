# Model-written translation of ../en/garden.ftl.

garden-tin = Lata da Vovó
stat-lift_time = Tempo para erguer o pé
stat-ripening = Ritmo de maturação
stat-pest_purse = Moedas das pragas

crop-carrot = Cenoura
crop-carrot-about = Estoura para cima e para baixo.
crop-leek = Alho-poró
crop-leek-about = Estoura ao longo da fileira.
crop-radish = Rabanete
crop-radish-about = Pavio curto para os quatro vizinhos. Não aperta ninguém.
crop-tomato = Tomate
crop-tomato-about = Estoura com força nos oito vizinhos.
crop-chilli = Pimenta
crop-chilli-about = Estoura nas duas diagonais.
crop-sunflower = Girassol
crop-sunflower-about = Não arranca nada, mas vale dois elos, passa a cadeia a até dois lotes e atrai todas as moedas.
crop-pea = Ervilha
crop-pea-about = Atira no chefe e nas plantas mais duras, onde estiverem. Não detona outros cultivos.
crop-watermelon = Melancia
crop-watermelon-about = Estoura nos oito vizinhos e rega de novo a cadeia inteira.

feature-apple_tree = Macieira
feature-apple_tree-about = Acerte um estouro na macieira e ela entra na cadeia.
feature-boulder = Pedra
feature-boulder-about = A pedra barra a linha do estouro.
feature-puddle = Poça
feature-puddle-about = Canteiro junto à poça se rega sozinho, mas amadurece devagar.
feature-fairy_rings = Anéis de fada
feature-fairy_rings-about = A linha que entra por um anel de fada sai pelo outro.
feature-old_plough = Arado velho
feature-old_plough-about = O arado velho faz a linha do estouro dobrar a esquina.
feature-compost_heap = Composteira
feature-compost_heap-about = Canteiro junto à composteira amadurece antes, mas atrai toupeiras e caracóis.

pest-mole = Toupeira
pest-mole-about = Toupeira! Pise nela antes que roube o cultivo.
pest-dandelion = Dente-de-leão
pest-dandelion-about = Regue o dente-de-leão, depois pise: ele dá ouro.
pest-snail = Caracol
pest-snail-about = Caracol! Pare de pisar e Pule nele antes que coma.
pest-puffball = Bufa-de-lobo
pest-puffball-about = Regue a bufa-de-lobo e ela entra na próxima cadeia.
pest-magpie = Gralha
pest-magpie-about = A gralha quer suas moedas! Pise nela em pleno voo.
pest-hedgehog = Ouriço
pest-hedgehog-about = É amigo! Não pise perto, e ele deixa um presente.
pest-bindweed = Trepadeira
pest-bindweed-about = Não pise na trepadeira: use um estouro.
pest-rabbit = Coelho
pest-rabbit-about = Pare de pisar e o coelho vem até você. Aí, Pule!
pest-goose = Gansa
pest-goose-about = Saia da fileira da gansa! Ela paga se atravessar.
pest-raccoon = Guaxinim
pest-raccoon-about = O guaxinim pegou sua lembrança! Pise até ele soltar.

guard-bearers = Pise nos porta-bandeiras até caírem!
guard-curl = Pare de pisar até ele espiar, e dê um Pulo nele!
guard-caps = Regue os chapéus azuis e pise no que espirrar!
guard-sugar_cube = Pise na formiga antes que o açúcar chegue!
guard-roots = Corte as raízes: pare de pisar e Pule numa garra!
guard-crown_toss = Esteja na marca quando a coroa cair!
guard-swap = Ele trocou dois cultivos! Regue e estoure os canteiros roxos.
guard-chain = Estoure { $n } cultivos em cadeia!
guard-heading = Quebre o escudo
guard-missed = Agora não dá para quebrar. Espere o escudo sumir.
guard-down = Você quebrou o escudo. Pise!
guard-faded = O escudo sumiu: sem coroa desta vez. Pise!
king-act = Ato { $n }

lesson-water = Pare de pisar e o círculo solta água. Regue os canteiros!
lesson-ripen = Agora amadurecem sozinhos. Enquanto isso, capine.
lesson-leap = No ponto! Pare, depois pise aqui: é o Pulo.
lesson-ants = Uma formiga quer seu cultivo. Pise nela!
lesson-gather = Vai anoitecer. Passe pelas moedas, ou já era!

keepsake-dance_card = Carnê de Baile
keepsake-dance_card-about = Não pare de pisar: um pisão a cada { $n } vira Pulo.
keepsake-wet_wellies = Galochas Molhadas
keepsake-wet_wellies-about = Os pisões regam os canteiros que atingem.
keepsake-pogo_spring = Mola de Pula-Pula
keepsake-pogo_spring-about = O Pulo se repete { $n } depois, onde você estiver.
keepsake-piano_leg = Perna de Piano
keepsake-piano_leg-about = Quanto mais você espera, mais fortes o Pulo e a cadeia: até { $n } golpes a mais.
keepsake-cracked_teapot = Bule Rachado
keepsake-cracked_teapot-about = Por { $n }, o mato regado sofre mais e rende mais com os estouros.
keepsake-rain_barrel = Barril de Chuva
keepsake-rain_barrel-about = Regar um canteiro também rega os que ele alcança.
keepsake-hot_water_bottle = Bolsa Térmica
keepsake-hot_water_bottle-about = Os cultivos amadurecem em ritmo { $n } enquanto seu círculo os rega.
keepsake-umbrella = Guarda-Chuva
keepsake-umbrella-about = Cada cultivo se livra da primeira praga.
keepsake-dominoes = Dominó
keepsake-dominoes-about = Cada elo da cadeia vale um pouco mais que o anterior e bate mais forte: { $n }.
keepsake-jam_jar = Pote de Geleia
keepsake-jam_jar-about = Um cultivo maduro vale { $n } a mais por segundo de espera, até certo ponto.
keepsake-recipe_card = Ficha de Receita
keepsake-recipe_card-about = Uma cadeia com { $crops } cultivos diferentes conta { $n } elos a mais.
keepsake-matching_socks = Par de Meias
keepsake-matching_socks-about = Após uma cadeia de um só cultivo, os canteiros dela amadurecem em { $n } do tempo.
keepsake-dinner_bell = Sino do Almoço
keepsake-dinner_bell-about = O Pulo paralisa as pragas por { $n }, e praga paralisada rende mais.
keepsake-hopscotch_chalk = Giz de Amarelinha
keepsake-hopscotch_chalk-about = Um Pulo que não estoura nada repete ali o último estouro, com { $n } da força.
keepsake-soap_dish = Saboneteira
keepsake-soap_dish-about = Regar deixa bolhas no mato. O Pulo estoura cada uma como { $n } pisões, e elas alongam a cadeia.
keepsake-gold_pan = Bateia
keepsake-gold_pan-about = A cada { $n }, um mato que você rega fica dourado e solta uma pepita.
keepsake-hand_mirror = Espelho de Mão
keepsake-hand_mirror-about = O primeiro cultivo da cadeia também estoura no lote oposto, valendo { $n }.
keepsake-ball_of_yarn = Novelo de Lã
keepsake-ball_of_yarn-about = A cadeia que volta ao primeiro cultivo o estoura de novo, valendo { $n }.
keepsake-egg_cup = Porta-Ovo
keepsake-egg_cup-about = A cada { $n } plantas que as galinhas arrancam, fica um ovo, que entra na cadeia.
keepsake-shiny_button = Botão Brilhante
keepsake-shiny_button-about = Os corvos regam os canteiros que sobrevoam.
keepsake-sugar_bowl = Açucareiro
keepsake-sugar_bowl-about = As formigas trazem para você o que pegam, com um presente que vale { $n } plantas.
keepsake-oil_can = Lata de Óleo
keepsake-oil_can-about = Com todos os canteiros maduros há { $n }, as engenhocas detonam a cadeia.
keepsake-dog_whistle = Apito de Cachorro
keepsake-dog_whistle-about = Uma praga vencida capina para você por { $n } e vai desenterrando moedas.
keepsake-wedding_photo = Foto do Casório
keepsake-wedding_photo-about = Uma cadeia de { $n } ou mais põe as engenhocas para trabalhar de uma vez.

keepsakes-title = Lembranças
keepsakes-none = Quebre o escudo de um chefe ou limpe o campo para achar uma lembrança da Vovó.
keepsakes-empty-slot = Um bolso vazio
keepsakes-shelf = Na estante: escolha uma para levar
offer-title = Escolha uma lembrança da Vovó
offer-full = Seus bolsos estão cheios. Para abrir espaço, { $name } vai esperar na estante da Horta.
offer-take = Pegar

barn-tab-garden = Horta
planner-suggest = Sugerir
planner-beds = Canteiros: { $done } de { $total }
planner-chain = Cadeia de { $n } · rende { $pay }
planner-no-chain = Ainda sem cadeia
planner-ripens = Amadurece em { $n }
planner-how = Escolha um cultivo, depois um lote. As setas mostram quem estoura quem.
planner-start = Pule neste canteiro para a cadeia mais longa.
planner-spare = Sobrou um canteiro! Plante onde uma seta o alcance.
planner-crowded = Cultivos colados crescem pouco. Deixe um lote entre eles.
planner-boss-plot = Os chefes caem aqui, então não dá para plantar.
planner-no-bed = Acabaram os canteiros. Aperte um para trocar o cultivo, e de novo para tirá-lo.
planner-mended = Seu plano não coube e foi ajustado. { $changes }
planner-moved = Canteiros movidos: { $n }.
planner-resown = Cultivos trocados: { $n }.
planner-removed = Canteiros retirados: { $n }.
hint-mended = Seus canteiros tiveram de mudar. Dê uma olhada na Horta.
hint-spare-bed = Há um canteiro para plantar na Horta.

banner-king = Lá vem o Rei!
hud-crown-won = A coroa é sua!
summary-best-chain = Cadeia de { $n }
summary-crown = Escudo quebrado
summary-crops-lost = Cultivos roubados
summary-keepsake = Lembrança a escolher
summary-pocket-money = Presente do Vovô
summary-gather = As moedas ficam onde caem. Passe o círculo por elas antes de anoitecer.
summary-king-tires = O Rei está cansando
ending-best-chain = Maior cadeia
replant-lose-keepsakes = Lembranças: { $n }
replant-keep-garden = Canteiros, cultivos e planos

help-leap-title = Regue e Pule
help-leap = Pare de pisar e o círculo rega os canteiros. O pisão seguinte é um Pulo, que estoura um cultivo maduro.
help-chain-title = Planeje cadeias
help-chain = Um estouro detona todo cultivo maduro no caminho, e cada elo rende mais. Arrume os canteiros no celeiro.

note-greeting = Meu bem,
note-signature = Beijocas, Vovó
note-close = Valeu, Vovó
note-tin =
    Então aquele mato metido a besta desenterrou minha lata de sementes. Ótimo. Seu avô nunca soube por que meus legumes foram banidos da exposição.

    Eles fazem bum, meu bem. Plantei dois para você. Pare de pisar um instante e seu círculo os rega. Deixe amadurecer e caia na cenoura com os dois pés.
note-field-2 =
    Tome mais um canteiro, e os meus rabanetes. Arrume tudo no celeiro para que um estouro puxe o outro.

    Faça o favor de mirar nas macieiras. Eu sempre mirei.
note-field-3 =
    Mais um canteiro, e tomates. Fique bem longe.

    As pedras barram qualquer estouro, então plante em volta. Gritar com elas eu já tentei.
note-field-4 =
    Outro canteiro, e as pimentas que destelharam o galpão. Elas estouram de um canto ao outro.

    Uma poça rega por você, se não estiver com pressa.
note-field-5 =
    O último canteiro da lata. Tudo o que entra por um anel de fada sai pelo outro. Perdemos uma cabra assim, e ela voltou numa terça-feira.
note-field-more =
    Tinha mais coisa na lata do que eu lembrava. Dê uma olhada no plano, lá no celeiro.
note-king =
    Aquele cogumelo tem três truques: os porta-bandeiras, uma maldição nos seus canteiros e uma birra que só passa com uma cadeia.

    Na sombra dele tudo amadurece devagar, e ele ainda cria toupeiras. Se ele aguentar mais que você, volte amanhã. Ele se cansa, e você não.
