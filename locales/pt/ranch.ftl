## Ranch Trouble

ranch-title = Confusão no Rancho
ranch-loading = Atiçando o fogo…
ranch-new-game = Novo jogo
ranch-levels = Fases
ranch-level-1 = O Gato
ranch-level-2 = A Anjinha
ranch-level-3 = O Dia Seguinte
question-abandon-title = Largar o outro serviço?
question-abandon = Você tem um serviço pela metade. Começar outro abandona esse.
question-abandon-yes = Começar outro
ranch-next = Próximo
ranch-flashback = Ontem à noite…
ranch-happy-ending = Um final feliz
ranch-bad-ending = Xiii…
ranch-won = Um brinco!
ranch-lost = Chegaram!
ranch-time-left = Tempo restante
ranch-still-broken = Falta arrumar
ranch-to-spare = { $time } de sobra
ranch-to-hall = O corredor
ranch-next-job = Próximo serviço

## In a job

ranch-who-cat = Mauricio
ranch-who-toddler = July
ranch-who-guest = O convidado
ranch-warning = { $who } vai aprontar!
ranch-broke = De novo: { $damage }
ranch-pick-up = Pegar: { $tool }
ranch-needs = Troque para: { $tool }
ranch-needs-finding = Primeiro ache: { $tool }
ranch-tool-hands = Mãos vazias
ranch-tool-needle = Agulha e linha
ranch-tool-tape = Fita adesiva
ranch-tool-glue = Cola
ranch-tool-screwdriver = Chave de fenda
ranch-tool-rag = Pano
ranch-tool-bucket = Balde
ranch-tool-broom = Vassoura
ranch-tool-hammer = Martelo e pregos
ranch-tool-paint = Tinta
ranch-tool-spray_bottle = Borrifador
ranch-tool-rattle = Chocalho

## Lessons

ranch-lesson-goal = Deixe tudo em ordem ao mesmo tempo antes de o tempo acabar. Cada estrela nova paga uma Semente Rara.
ranch-lesson-walk =
    { $device ->
        [touch] Arraste no lado esquerdo para andar e no direito para olhar.
        [gamepad] Ande com o analógico esquerdo e olhe com o direito.
       *[other] Ande com { $move } e olhe em volta com o mouse.
    }
ranch-lesson-mend =
    { $device ->
        [touch] Olhe a bagunça de perto e segure o botão redondo.
        [gamepad] Olhe a bagunça de perto e segure A ou um gatilho.
       *[other] Olhe a bagunça de perto e segure o botão do mouse.
    }
ranch-lesson-find =
    { $device ->
        [touch] Quase tudo pede ferramenta. Olhe para uma que brilha e toque no botão redondo.
        [gamepad] Quase tudo pede ferramenta. Olhe para uma que brilha e aperte A.
       *[other] Quase tudo pede ferramenta. Ache uma que brilha e clique nela.
    }
ranch-lesson-switch =
    { $device ->
        [touch] Toque em uma ferramenta embaixo para pegá-la.
        [gamepad] Troque de ferramenta com os botões superiores.
       *[other] Troque de ferramenta com os números ou a roda do mouse.
    }
ranch-lesson-calm = Use o borrifador ou o chocalho em quem apronta: a paz dura um bom tempo.
question-restart-title = Recomeçar?
question-restart = O que você já arrumou volta a ficar bagunçado.
question-restart-yes = Recomeçar
