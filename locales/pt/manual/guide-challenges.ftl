# Model-written translation of ../../en/manual/guide-challenges.ftl.

## Arcade

guide-arcade-title = Arcade
guide-arcade-about = Níveis sem fim, com kit emprestado, uma missão e estrelas para ganhar.
guide-arcade-intro = O Arcade é uma estrada de níveis sem fim, em que cada vitória abre o próximo. Cada nível tem campo e kit fixos, iguais para todo mundo. Seu celeiro não entra na conta, não há horta e os chefes não têm escudo.
capture-arcade = O mapa do Arcade.
guide-arcade-missions = Missões
guide-arcade-missions-text = Você tem { $breath } de fôlego para arrancar um tanto de plantas, arrancar um tanto de certo tipo ou catar moedas. Quando a missão pede um tipo, ele ganha { $favour } o peso de costume na mistura. A partida acaba assim que você consegue.
guide-arcade-boss-text = { $count ->
    [0] Cada região do mapa tem { $n } níveis, e o último é de chefe. Ele chega aos { $start }, num campo de { $side }×{ $side } lotes, e você ganha { $extra } de fôlego extra. Ele não solta Sementes Raras.
    [one] Cada região do mapa tem { $n } nível, que é de chefe. Ele chega aos { $start }, num campo de { $side }×{ $side } lotes, e você ganha { $extra } de fôlego extra. Ele não solta Sementes Raras.
   *[other] Cada região do mapa tem { $n } níveis, e o último é de chefe. Ele chega aos { $start }, num campo de { $side }×{ $side } lotes, e você ganha { $extra } de fôlego extra. Ele não solta Sementes Raras.
}
guide-arcade-stars = Estrelas
guide-arcade-stars-text = Quanto mais fôlego sobra, mais estrelas você ganha. O cartão da missão mostra quanto falta para perder a próxima. O recorde de um nível é o de mais estrelas e, no empate, o de menor tempo. Essa partida fica salva: veja { $replays }.
capture-arcade-results = O resultado de um nível.
guide-arcade-kit = O kit
guide-arcade-kit-text = Cada nível soma { $damage } do dano do primeiro, enquanto a dureza das plantas { $health } de um nível para o outro. Mais cedo ou mais tarde, elas passam na frente. O kit também empresta estas melhorias:
guide-arcade-every = { $count ->
    [0] A cada { $n } níveis do Arcade
    [one] A cada nível do Arcade
   *[other] A cada { $n } níveis do Arcade
}
guide-arcade-tip-plants = Quando vale qualquer planta, um matinho conta tanto quanto um toco. Deixe as duras de pé.
guide-arcade-tip-coins = As moedas só contam depois de catadas, e o pisão faz as plantas soltarem mais.
guide-arcade-tip-retry = Um nível sempre começa igual. Decore onde ficam as moitas e já esteja lá quando o relógio começar.
guide-arcade-levels = Os níveis
guide-arcade-levels-text = Esta é a estrada até o nível { $last }. Dali ela continua, cada vez mais difícil.
guide-arcade-region = Níveis { $first } a { $last }: { $biome }
guide-arcade-boss = { $boss }, com { $health } de vida

## The Daily

guide-daily-title = Desafio
guide-daily-about = Um campo novo por dia para todo mundo, com sequência para manter e pontos para compartilhar.
guide-daily-intro = Cada data tem seu campo, igual para todo mundo, sem horta e sem escudo no chefe. Seus pontos são as moedas inteiras que você catar. Tente quantas vezes quiser: vale a melhor partida. A tela do Desafio mostra seu histórico, sua sequência e o ranking de hoje.
capture-daily = O campo de hoje, com seus recordes e seu histórico.
guide-daily-board = O campo de hoje
guide-daily-board-text = O campo segue a sua data local, então muda à sua meia-noite. O kit e a dureza das plantas são os do nível { $level } do { $arcade }, com mais { $golden } de chance de um broto sair dourado. Um chefe chega aos { $start }.
guide-daily-weekdays = De segunda a sexta
guide-daily-weekend = Sábado e domingo
guide-daily-medals = Medalhas, e a disputa com o Vovô
guide-daily-medals-text = O Vovô também joga todo campo, e os pontos dele definem as medalhas. A tela do Desafio mostra quanto cada uma pede hoje. A melhor partida de cada data fica com a sua medalha, e as medalhas liberam visuais: veja { $wardrobe }.
guide-daily-grandpa = “{ daily-race-grandpa }” abre o campo de hoje ao lado do fantasma dele. A sua partida vale como qualquer outra.
guide-column-medal = Medalha
guide-column-pass = Supere esta parte dos pontos dele
guide-daily-streaks = Sequências
guide-daily-streaks-text = Jogue em dias seguidos para formar uma sequência. Vale qualquer partida terminada, e também a que você abandona depois de pontuar. A sequência é calculada pelas datas em que você jogou, então viagens e relógios errados não apagam nada.
guide-streak-run = A meia-noite chega no meio da partida
guide-streak-run-then = A partida é da data local em que começou.
guide-streak-yesterday = Você jogou ontem, e hoje ainda não
guide-streak-yesterday-then = A sequência continua.
guide-streak-missed = Você passa uma data inteira sem jogar
guide-streak-missed-then = A sequência acaba.
guide-streak-date-line = Você cruza a linha de data, e seu fuso avança { $hours } h ou mais
guide-streak-date-line-then = A data pulada é perdoada.
guide-streak-twice = Você vive a mesma data duas vezes
guide-streak-twice-then = Conta como um dia só, com a melhor pontuação.
guide-streak-back = Seu relógio é atrasado
guide-streak-back-then = Nada se perde. Uma sequência que termina depois de hoje continua valendo.
guide-streak-forward = Seu relógio é adiantado
guide-streak-forward-then = A sequência parece encerrada até o relógio ser acertado.
guide-daily-friends = Jogando com a turma
guide-daily-friends-text =
    “{ share-button }” abre o WhatsApp ou o X com seus pontos. Já “{ share-copy }” copia o texto e salva uma imagem do campo. “{ share-discord }” entrega a sua melhor partida, para o ranking de um servidor que tenha o bot.

    Se o jogo souber o endereço dele na web, seus pontos vão com um link. Quem o abre recebe o campo daquela data no navegador, e disputa com o seu fantasma. Também dá para copiar o link e escolher “{ replay-open }”, no jogo de qualquer aparelho. No X, um link longo vai sem o seu fantasma. **Os links não foram testados no WhatsApp nem no X de verdade.**

    O ranking fica no seu aparelho. Para incluir alguém, abra o replay dessa pessoa naquele Desafio: veja { $replays }. O nome do arquivo vira o nome dela, então `Ana.txt` aparece como Ana. Há mais detalhes em { $ranking }.
guide-daily-tip-golden = Só as moedas contam. Vá primeiro nos cogumelos dourados e termine com um pisão.
guide-daily-tip-boss = O cartão mostra quanto falta para a infestação. Esteja perto do meio quando o chefe chegar.
guide-daily-tip-sweep = Use a primeira partida para conhecer o terreno, e termine todas catando moedas.

## Replays

guide-replays-title = Replays
guide-replays-about = Assista às suas melhores partidas, dispute com os fantasmas e troque replays com a turma.
guide-replays-intro = O jogo guarda como replay sua melhor partida de cada nível do Arcade, de cada Desafio e de cada prova da Exposição. Os dias da história não são gravados.
guide-replays-yours = Assistir, disputar, exportar
guide-replays-watch = Reproduz a partida. Dá para acelerar ou desacelerar.
guide-replays-race = Você joga o mesmo campo, ao lado de um círculo fantasma que repete a partida. O fantasma não mexe nas suas plantas nem nas suas moedas.
guide-replays-export = Salva a partida num pequeno arquivo de texto. Fora do Android, também a copia para a área de transferência.
guide-replays-timeline = Enquanto assiste, arraste a linha do tempo para qualquer momento, ou segure esquerda ou direita, nas teclas ou no analógico, para voltar e avançar. Os botões abaixo dela voltam ao começo e param a imagem.
guide-replays-friends = Como abrir o de outra pessoa
guide-replays-friends-text =
    Solte o arquivo na janela do jogo. Ou copie o texto, mesmo com o resto da mensagem em volta, e aperte Ctrl+V ou escolha “{ replay-open }”. No navegador ou no Android, esse botão também deixa escolher um arquivo.

    O jogo refaz a partida antes de mostrar o resultado, então os pontos são sempre o que aqueles lances rendem de verdade.
capture-replay = Um replay aberto, pronto para assistir ou disputar.
guide-replays-records = O que vale recorde
guide-replays-records-text = Assistir nunca vale recorde. Numa disputa, a sua partida vale se o campo for o oficial de um nível do Arcade ou de uma prova que você já abriu, ou do Desafio de hoje. As outras disputas são só por diversão. As regras exatas estão em { $records }.
guide-replays-trouble = Se não abrir
guide-replays-trouble-text = O jogo diz o motivo. Se o texto veio incompleto, copie de novo, até `.END`. Se veio de uma versão mais nova do jogo, atualize a sua. Replays de versões antigas continuam funcionando. Todas as mensagens estão em { $refusals }.
