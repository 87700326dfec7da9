# Model-written translation of ../en/ranch-comics.ftl.

ranch-comic-1_opening_1 = “Susana, estou levando as meninas. Elas precisam conhecer o Mauricio. É um anjo!”
ranch-comic-1_opening_2 = O anjo tinha passado a manhã mudando a decoração.
ranch-comic-1_opening_3 = Dois minutos. Um último vaso. Aquela sala era pequena demais para os dois.
ranch-comic-1_won_1 = “Um brinco! Com um gato desses, Susana, nem sei o que você faz o dia inteiro.”
ranch-comic-1_won_2 = Mauricio ganhou medalha de bom comportamento. Nem ficou vermelho.
ranch-comic-1_won_3 = Ele ficou com a fama. Susana, com o salmão dele.
ranch-comic-1_lost_1 = “E esta, meninas, é a minha sala de est… AAAAI!”
ranch-comic-1_lost_2 = Muito abalada, a única testemunha criou coragem e apontou a culpada.
ranch-comic-1_lost_3 = “Não estou brava, Susana. Mas, quando quiser afiar as unhas, use isto aqui.”

ranch-comic-2_opening_1 = “Brian, não tire o olho da sua irmã.” “Aham”, disse o Brian. “Que irmã?”
ranch-comic-2_opening_2 = July pediu atenção por bem, três vezes. Aí achou o batom da mamãe.
ranch-comic-2_opening_3 = “Chego em quatro minutos, filho! Meu anjinho ainda está dormindo?”
ranch-comic-2_won_1 = “Está mais limpo do que eu deixei! Brian, você está com febre?”
ranch-comic-2_won_2 = July só queria o irmão por perto. E três quartos do cobertor.
ranch-comic-2_won_3 = “Você leva tanto jeito que eu falei para a sua tia deixar os gêmeos aqui!”
ranch-comic-2_lost_1 = A mãe chamou pelo nome completo. Deu para ouvir em três municípios.
ranch-comic-2_lost_2 = “Quem fez isso?” July sabe onze palavras. Escolheu “Brian”.
ranch-comic-2_lost_3 = Brian ficou um mês sem videogame. July já bateu o recorde dele.

ranch-comic-3_opening_1 = “Nada de festa, Martín.” “Festa? Pai, eu nem conheço ninguém.”
ranch-comic-3_opening_2 = Tincho só chamou três amigos. Cada um deles só chamou quarenta.
ranch-comic-3_opening_3 = “Surpresa, filhote! Saímos mais cedo. Chegamos em dez minutos! Isso é música?”
ranch-comic-3_won_1 = O pai vistoriou cada centímetro. Tincho lia a lista telefônica, interessadíssimo.
ranch-comic-3_won_2 = “Nosso menino! A gente sabia que podia confiar.” Aguenta, pizza. Só mais um pouco.
ranch-comic-3_won_3 = “E ainda comprou um abajur!” Está lá há três semanas. De noite, assalta a geladeira.
ranch-comic-3_lost_1 = “Chegamos! Tem alguma coisa para o almo…” O almoço já estava descendo.
ranch-comic-3_lost_2 = “Pai, e se eu disser que foi um tornado bem pequeno? Com borda recheada?”
ranch-comic-3_lost_3 = Tincho está de castigo até os quarenta. O convidado já foi chamado para o Réveillon.

ranch-comic-kitchen_1 = Ontem, onze da noite. “Relaxa! Meu bisavô era vizinho de um italiano.”
ranch-comic-kitchen_2 = Subiram sete pizzas. Desceu uma.
ranch-comic-patio_1 = Ontem, meia-noite. “Deixa comigo, esse churrasco só precisa de um ventinho.”
ranch-comic-patio_2 = A linguiça ficou pronta em um segundo. As samambaias também.
ranch-comic-bathroom_1 = Duas da manhã. “Como assim, esta casa não tem piscina?”
ranch-comic-bathroom_2 = Duas e um. A casa já tinha piscina. De ondas.
