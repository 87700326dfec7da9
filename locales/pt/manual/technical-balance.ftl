# Model-written translation of ../../en/manual/technical-balance.ftl.

technical-balance-title = Balanceamento
technical-balance-about = Como a renda, os preços e a dificuldade crescem quando bots jogam.
technical-balance-intro =
    Estas curvas vêm do `balance-sim`, cujos bots jogam com as regras reais do jogo. Os bots são modelos de jogadores, não medições de pessoas.

    Cada linha é a mediana das partidas, e cada faixa vai de { $low } a { $high } delas. O método e os números estão em { $method }.
technical-balance-story = A história
technical-balance-income = A renda de cada dia e as moedas que sobram das compras estão em escala logarítmica, então uma reta é um crescimento a taxa constante.
technical-balance-progress = A linha é o campo alcançado a cada dia, então um trecho plano é um campo que segura o jogador.
technical-balance-damage = Onde o dano do pisão fica acima da vida de uma planta média, um pisão a arranca; quanto mais abaixo, mais pisões são precisos.
technical-balance-barn = O celeiro
technical-balance-purchases = Cada ponto é o dia em que uma melhoria é comprada pela primeira vez, então uma escada regular indica novidades em ritmo constante.
technical-balance-payback = Cada ponto indica os dias que uma melhoria leva para se pagar, então mais à esquerda é uma compra melhor; estas barras são intervalos de confiança.
technical-balance-harvests = As safras seguintes
technical-balance-replanting = As linhas são os dias para chegar a um campo pela primeira vez e de novo após replantar ali, então a distância entre elas é o ganho de replantar.
technical-balance-novelty = Cada ponto é o minuto de jogo em que um jogador casual encontra a lata da Vovó, um campo, uma praga ou uma engenhoca pela primeira vez, então um vão largo é um trecho sem nada novo.
technical-balance-levels = Arcade
technical-balance-arcade = Cada linha mostra as estrelas que um modelo de jogador costuma ganhar ao longo do mapa. Elas se separam onde a habilidade começa a contar.
technical-balance-beyond = O primeiro põe bots para viver no Vale, com quaisquer pacotes, e informa a renda e o equipamento, o que não dá para obter e os ciclos que criam algo do nada. O segundo percorre as fases de Confusão no Rancho, acalmando ou não quem apronta. Veja { $method }.
