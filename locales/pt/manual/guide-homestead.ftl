# Model-written translation of ../../en/manual/guide-homestead.ftl.

## The homestead

guide-homestead-title = O sítio
guide-homestead-about = Conserte as ruínas com cestos de colheita, e ganhe canteiros, bolsos e ajuda nas tarefas.
guide-absent = Esta edição do jogo não tem essa parte.
guide-homestead-intro =
    O sítio tem { $sites } lugares em ruínas, e cada um é consertado em { $stages } etapas. As obras começam quando você acha a lata: veja { $garden }. Não custam moedas, e replantar não desfaz nada.

    Abra “{ homestead-title }” na tela inicial, ou aperte o cesto no celeiro.
capture-homestead = O sítio, já meio consertado. O cesto marca o lugar que está em obras.
guide-homestead-baskets = Como encher o cesto
guide-homestead-baskets-fill = Cada etapa pede um cesto. Ele se enche sozinho nos dias da história, com os cultivos que você estoura, as pragas que resolve e os escudos que quebra. Cesto cheio conclui a etapa ao anoitecer.
guide-homestead-baskets-choose = Só um cesto se enche por vez, e a sobra não passa para o próximo. Para trocar, escolha um lugar e aperte “{ site-choose }”. O cesto que você deixa guarda o que já tem.
guide-homestead-baskets-rounds = As obras vão por rodadas: os { $sites } lugares terminam uma etapa antes que algum comece a seguinte. A última etapa do coreto é a última de todas.
guide-homestead-baskets-pest = Se o que mais falta no cesto é uma praga que você já conhece, ela vem com certeza. As exceções são os dias do Rei e o primeiro dia de uma praga nova.
guide-homestead-stages = O que cada etapa dá
guide-homestead-stages-text = Toda etapa traz um presente, e a cada uma o valor dos seus cultivos { $richer }. No fim, eles valem { $all } o que valiam. Se você não escolher outra ordem, as obras seguem esta.
guide-homestead-round = Etapa { $n }
guide-column-site = Lugar
guide-column-basket = Cesto
guide-column-gift = Presente
guide-homestead-chores = Ajuda nas tarefas
guide-homestead-chores-loan = O galpão empresta o seu { $name } durante a primeira safra. Nas seguintes, ele fica com você até o campo { $field }, onde o celeiro passa a vendê-lo.
guide-homestead-chores-rebuy = “{ barn-rebuy }”, no celeiro, compra de novo as melhorias da última safra, das mais baratas às mais caras, até onde as suas moedas e o seu campo deixarem.
guide-homestead-chores-farmhand = “{ barn-farmhand }”, também no celeiro, chama o peão. Ele pega um campo que você já limpou antes, menos o do Rei, quando a planta média dali cai com até { $stomps }. Cada planta que faltava rende { $pay } a média do campo, mas não enche cesto nem conta para as metas.
guide-homestead-chores-more = Sobre a varanda e a estufa, veja { $keepsakes }. Sobre o coreto, veja { $fair }.
guide-homestead-newcomers = O que as obras trazem
guide-homestead-newcomers-text =
    Novos cultivos, pragas e provas chegam conforme as etapas se somam, sejam quais forem os lugares. Uma fração quer dizer essa parte do próximo cesto.

    Depois da primeira etapa, eles também se adiantam quando bate o tédio: jogue cerca de { $dull } sem novidade, e o próximo chega. As provas ainda esperam pelo coreto. Depois que todos chegaram, os vizinhos acabam com o tédio completando o seu cesto, se você já trouxe { $share } dele. Cada etapa também faz as coroas valerem mais.
guide-column-mended = Etapas prontas
guide-column-arrives = Chega
guide-homestead-contest = Uma prova: { $name }
guide-homestead-almanac = O almanaque e os números
guide-homestead-almanac-text =
    A aba “{ homestead-tab-almanac }” tem um verbete para cada planta, cultivo, praga e lembrança que você já viu, cada coisa que fica nos campos e cada chefe que venceu. Ela também guarda as suas cartas. Toda etapa acrescenta uma página da própria Vovó.

    A aba “{ homestead-tab-statistics }” mostra os seus recordes, as moedas dos últimos dias e de onde vieram as suas moedas.
guide-homestead-tip-crop = Plante o que o cesto pede. O plano da horta avisa quando nenhum canteiro tem esse cultivo.
guide-homestead-tip-count = O cesto conta os cultivos, não o valor deles, então os mais rápidos o enchem antes.

## The County Fair

guide-fair-title = A Exposição
guide-fair-about = Provas de horta, cada uma com a sua pegadinha, com medalhas e lembranças de prêmio.
guide-fair-intro =
    A Exposição tem { $contests } provas, na aba “{ homestead-tab-fair }” do sítio. Ela abre com a primeira etapa do coreto: veja { $homestead }.

    Cada prova tem campo, canteiros e kit próprios, iguais para todo mundo. Suas melhorias e lembranças ficam em casa. Entrar é de graça, e você tenta quantas vezes quiser. A prova não rende moedas nem enche cesto.
capture-fair = Os cartazes da Exposição, com as medalhas e o prêmio de uma prova.
guide-fair-medals = Medalhas e prêmios
guide-fair-medals-text =
    A sua melhor pontuação decide a medalha, e replantar não tira nenhuma das duas.

    A primeira medalha numa prova, de qualquer cor, põe o prêmio dela na sua estante. Daí em diante, essa lembrança também pode aparecer nas ofertas de qualquer safra: veja { $keepsakes }.
guide-column-contest = Prova
guide-column-prize = Prêmio
guide-fair-contests = As provas
guide-fair-contests-text = Onde as cadeias pontuam, os pontos são o que elas rendem. Não é preciso catar as moedas. Algumas provas esperam as obras do sítio avançarem: veja { $newcomers }.
guide-fair-facts = { stat-breath }: { $breath } · Etapa do coreto: { $stage }
guide-fair-lent = Empréstimo: { $name }
guide-fair-moves = Pise num canteiro para pegá-lo, e num lote livre para largá-lo. O relógio espera um pouco por você.
guide-fair-lords = Os truques deles estão em { $shields }.
guide-fair-replays = Assistir e compartilhar
guide-fair-replays-text = A sua melhor partida de cada prova fica guardada. Aperte o botão de filme ao lado de “{ contest-enter }” para assistir, disputar com ela ou mandar para alguém: veja { $replays }.
guide-fair-finale = Com o sítio todo consertado, a Exposição faz a sua grande final. Se quiser estragar a surpresa, veja { $ending }.

## Ribbons and the wardrobe

guide-ribbons-title = Fitas e chapéus
guide-ribbons-about = As fitas para ganhar em cada modo, e os chapéus, círculos e cercas para liberar.
guide-ribbons-intro =
    São { $ribbons } fitas, e cada uma rende { $seeds } para a { $bank }. A aba “{ homestead-tab-ribbons }” do sítio mostra quanto falta para cada uma.

    A fita chega sozinha, no primeiro menu depois da façanha. Nenhuma se perde para sempre, e replantar mantém todas. Uma fazenda mais antiga ganha as que os seus recordes comprovam.
capture-ribbons = As fitas: algumas já ganhas, e as outras com o seu progresso.
guide-ribbons-all = As fitas
guide-ribbons-all-text = A fita que mostra uma lembrança faz com que ela passe a aparecer nas ofertas: veja { $keepsakes }.
guide-ribbons-secret = { $count ->
    [0] As { $n } fitas secretas ficam de fora aqui. Elas estão em { $ending }.
    [one] Uma fita secreta fica de fora aqui. Ela está em { $ending }.
   *[other] As { $n } fitas secretas ficam de fora aqui. Elas estão em { $ending }.
}
guide-column-ribbon = Fita
guide-column-feat = Para ganhar
guide-ribbons-wardrobe-text =
    Abra “{ wardrobe-title }” na tela inicial, ou aperte o chapéu no { $arcade } ou no { $daily }. Dá para usar um chapéu, um círculo e uma cerca ao mesmo tempo. Aperte de novo para tirar. Eles não mudam regra nenhuma.

    { wardrobe-about } Liberar não gasta nada, e cada data conta só a sua melhor medalha.
guide-column-look = Visual
guide-column-arcade-stars = Estrelas do Arcade
guide-column-daily-medals = Medalhas do Desafio
