store-day-chain = Um Pulo e a horta inteira estoura
store-king = Quebre o escudo do Rei Cogumelo
store-homestead = Conserte o sítio e vença na Exposição
store-arcade-race = Corra contra o fantasma de um amigo no Arcade
store-daily-grandpa = Um tabuleiro novo por dia. Você vence o Vovô?
store-valley-lagoon = Pesque, minere e lute no Vale
store-workshop-area = Crie suas minas, inimigos e equipamentos
store-ranch-kitchen = Arrume a casa dos vizinhos, em 3D
