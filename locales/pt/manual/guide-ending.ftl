# Model-written translation of ../../en/manual/guide-ending.ftl.

## The finale

guide-ending-title = A grande final (spoilers)
guide-ending-about = Spoilers! Leia depois de ver o fim por conta própria, ou se não se importar de saber.
guide-ending-warning = Esta página conta como a história termina, por isso fica fora da busca. Para não estragar a surpresa, pare aqui e volte para { $homestead }.
guide-ending-fight = A luta
guide-ending-fight-text =
    { boss-bramble } é a raiz de todo o mato. Ele acorda quando a última etapa do sítio fica pronta. Vá à aba “{ homestead-tab-fair }” e aperte “{ finale-fight }”.

    Você tem { $breath } num campo de { $side }×{ $side } lotes, com as suas melhorias, canteiros e lembranças. Não vêm pragas, e o café não dá fôlego. A vida dele vale { $stomps } dos seus pisões, então enxada melhor não é atalho.
guide-ending-shields = Ele usa os escudos dos nobres, um por vez, cada um por uma parte igual da sua vida. O escudo barra todo o dano, e some depois de { $lasts }. Quebre-o antes, e vá com tudo.
guide-ending-tires =
    Perder não custa nada, e ele cansa. A cada luta que aguenta até o fim, fica com apenas { $share } da vida e do tempo de escudo que tinha. Sair cedo não o cansa.

    A primeira queda dele rende { $seeds }. A luta não é um dia da safra: você não fica com as moedas, e as plantas não limpam campo nenhum. Dá para enfrentá-lo de novo, outra vez com força total.
guide-ending-scene = A última cena e os créditos
guide-ending-scene-text =
    O Vovô e a Vovó estão de volta, na varanda consertada. O Vovô diz que faltou um pedacinho: um matinho de nada, no gramado. Puxe até ele sair.

    Depois, os créditos passam ao lado da horta em que você detonou a sua maior cadeia. “{ credits-skip }” os encerra antes. A fazenda continua sua, com tudo o que há nela.
guide-ending-years = Anos difíceis
guide-ending-years-text =
    Depois da vitória, ao { $replanting } você pode pedir um ano difícil. Ele dura a safra inteira. Vença o Rei nele para abrir o próximo. Sempre dá para escolher um ano comum.

    Cada ano tem o seu aperto, mais os de todos os anos anteriores. Replantar no fim dele rende mais sementes.
guide-column-year = Ano
guide-column-hardship = Aperto
guide-column-more-seeds = Sementes a mais
guide-ending-boulders = Cada um ganha mais { $n }.
guide-ending-ribbons = As fitas secretas
guide-ending-saves = No jogo salvo
guide-ending-saves-text = Estas chaves ficam de fora de { $saves }.
technical-key-long_game-finale-hard_year = O ano difícil desta safra, ou `0` se for um ano comum
technical-key-long_game-finale-hard_years_won = O ano mais difícil em que o Rei caiu
technical-key-long_game-finale-last_weed_due = A luta foi vencida, e ainda falta a última cena
technical-key-long_game-finale-tries = Lutas perdidas desde a última vitória; cada uma facilita a seguinte
technical-key-long_game-finale-won = { boss-bramble } já foi vencido
