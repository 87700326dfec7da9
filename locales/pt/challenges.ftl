# Model-written translation of ../en/challenges.ftl.

date-long = { $weekday }, { $day } de { $month } de { $year }
date-medium = { $day } de { $month } de { $year }
date-short = { $day }/{ $month }/{ $year }
weekday-1 = segunda-feira
weekday-2 = terça-feira
weekday-3 = quarta-feira
weekday-4 = quinta-feira
weekday-5 = sexta-feira
weekday-6 = sábado
weekday-7 = domingo
month-1 = janeiro
month-2 = fevereiro
month-3 = março
month-4 = abril
month-5 = maio
month-6 = junho
month-7 = julho
month-8 = agosto
month-9 = setembro
month-10 = outubro
month-11 = novembro
month-12 = dezembro

arcade-title = Arcade
arcade-about = Cada nível empresta seu próprio kit: só a habilidade conta.
arcade-level = Nível { $n }
arcade-locked = Vença o nível { $n } antes
arcade-play = Jogar
arcade-best-time = Melhor tempo
arcade-within = Em até { $time }
arcade-kit = Kit deste nível
mission-title = Missão
mission-plants = { $count ->
    [0] Arranque { $n } plantas
    [one] Arranque { $n } planta
   *[other] Arranque { $n } plantas
}
mission-kind = { $kind }: arranque { $n }
mission-coins = { $count ->
    [0] Cate { $n } moedas
    [one] Cate { $n } moeda
   *[other] Cate { $n } moedas
}
mission-boss = Vença: { $boss }
mission-star-lost-in = Perde estrela em { $n } s
mission-time-left = { $n } s para concluir
banner-mission-done = Missão cumprida!
results-won = Nível { $n } vencido!
results-lost = Sem fôlego
results-lost-tip = Segure o pisão, não pare e mire onde as plantas se amontoam.
results-time = Tempo
results-garden = Na horta
results-new-record = Novo recorde!
results-not-counted = Só por diversão: não vale recorde
results-retry = De novo
results-next = Próximo nível
results-to-map = Mapa
results-done = Pronto

daily-title = Desafio
daily-about = Um só campo para todo mundo, novo a cada dia. Cate todas as moedas que puder. Tente quantas vezes quiser: vale a melhor.
daily-boss-at = Chega aos { $time }
daily-board = Campo { $side }×{ $side }
daily-weekend = Fim de semana!
daily-play = Jogar o de hoje
daily-best-today = Melhor de hoje
daily-best-ever = Recorde geral
daily-streak = Sequência
daily-days-played = Dias jogados
daily-attempts-today = Partidas hoje
daily-chart = Últimos { $n } dias
daily-history = Todos os dias jogados
daily-history-none = Jogue o campo de hoje e comece uma sequência.
daily-attempts = { $count ->
    [0] { $n } partidas
    [one] { $n } partida
   *[other] { $n } partidas
}
daily-streak-days = { $count ->
    [0] { $n } dias
    [one] { $n } dia
   *[other] { $n } dias
}
daily-score = Pontos
daily-record = Recorde: { $n }
daily-infestation-in = Infestação em { $n } s
ranking-title = Ranking de hoje
ranking-you = Você
ranking-guest = Alguém da turma
ranking-none = Suas partidas e os replays da sua turma aparecem neste ranking.

share-button = Compartilhar
share-title = Compartilhe seus pontos
share-message = Catei { $score } moedas no Desafio de { $date } do jogo { $game }. Sequência: { $streak }. Consegue fazer mais?
share-whatsapp = WhatsApp
share-x = X
share-discord = Entrar no ranking do Discord
share-copy = Copiar
share-copy-about = Copiar pega o texto e salva uma imagem do campo.
notice-shared-title = Copiado
notice-shared = O texto está na área de transferência, e a imagem do campo, no arquivo abaixo.
notice-score-handed-title = Sua partida está pronta para o Discord
notice-score-handed = Ela está na área de transferência e no arquivo abaixo. Em um servidor com o bot do Vale, digite /pontuar e cole, ou anexe o arquivo.
notice-no-browser-title = O link não abriu
notice-no-browser = Nenhum navegador respondeu. Use o botão Copiar.
notice-no-clipboard = Não foi possível usar a área de transferência, mas o arquivo abaixo foi salvo.
notice-not-copied-title = Só a imagem foi salva
share-link-about = Vai com um link, onde um amigo pode disputar com o seu fantasma.
link-dare = Um amigo desafia você a superar isto! O campo é o mesmo para os dois, e o fantasma dele capina ao seu lado.
link-dare-grandpa = Um amigo enviou este campo. O fantasma do Vovô vai disputar com você nele.
notice-link-refused-title = Este link não pode ser aberto
link-refused-broken = Ele foi cortado ou alterado no caminho. Peça ao seu amigo para enviá-lo inteiro de novo.
link-refused-too-large = Ele é muito mais longo que qualquer link criado pelo jogo.
link-refused-other-version = Foi jogado com outras regras. Um de vocês pode precisar de uma versão mais nova do jogo.
link-refused-future = O Desafio dele ainda não começou. Confira a data do seu aparelho.

replay-title = Replay
replay-watch = Assistir
replay-race = Disputar
replay-export = Exportar
replay-open = Abrir replay
replay-best = Melhor partida
replay-ghost = Fantasma
replay-checked = Partida refeita lance a lance: o resultado é real.
replay-official = Campo oficial.
replay-unofficial = Não é o campo oficial, então não vale recorde.
replay-ends-day = Assistir ou competir encerra o dia que você está jogando.
replay-unfinished = Missão não cumprida
replay-ghost-beaten = Você venceu o fantasma!
replay-ghost-won = O fantasma segue na frente
notice-replay-exported-title = Replay exportado
notice-replay-exported = Está no arquivo abaixo e na área de transferência. Quem receber pode soltar o arquivo na janela do jogo ou colar o texto.
notice-replay-refused-title = Não dá para abrir este replay
replay-refused-not-a-replay = Isso não é um replay. Solte um arquivo de replay nesta janela ou copie e cole o texto dele.
replay-refused-cut-short = Ele está incompleto. Copie tudo, até a palavra END.
replay-refused-edited = Ele foi alterado depois de gravado.
replay-refused-newer = Ele vem de uma versão mais nova do jogo. Atualize para assistir.
replay-refused-too-large = É grande demais para ser um replay.
replay-refused-unreadable = O arquivo sumiu ou não pode ser lido.

pause-restart = Reiniciar
pause-leave = Sair
replant-keep-challenges = Arcade e Desafio
help-arcade-title = Arcade e Desafio
help-arcade = Níveis e campos diários com kit fixo. Termine um nível com fôlego de sobra para ganhar mais estrelas.
help-replays-title = Replays
help-replays = Suas melhores partidas ficam salvas. Assista, dispute com o fantasma ou solte o replay de alguém nesta janela.
