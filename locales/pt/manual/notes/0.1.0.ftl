notes-0-1-0-about = A primeira versão: uma fazenda cheia de mato, e muito o que fazer depois da porteira.
notes-0-1-0-farm-title = Na fazenda
notes-0-1-0-farm =
    O Vovô deixou para você uma fazenda onde o mato tem cara. Limpe os 5 campos em dias curtos e frenéticos, vença os chefes coroados e gaste as moedas em 24 melhorias no celeiro.

    Depois, siga por campos sem fim ou replante para ganhar Sementes Raras. As safras seguintes trazem 16 engenhocas, de uma cabra a um trator.
notes-0-1-0-beyond-title = Depois da porteira
notes-0-1-0-beyond =
    Entre um dia e outro, há mais o que fazer:

    - __O Vale__ tem 4 lugares para minerar, pescar, plantar e lutar, 52 itens e uma Oficina para você criar os seus.
    - __Confusão no Rancho__ tem 3 casas de pernas para o ar, para arrumar em primeira pessoa.
    - __O Arcade__ é uma estrada de níveis sem fim, e **o Desafio** traz um campo novo por dia. Os dois guardam replays para assistir, disputar e compartilhar.
notes-0-1-0-play-title = Jeitos de jogar
notes-0-1-0-play = Jogue em português, inglês ou espanhol, com mouse, teclado, toque ou, fora do app para Android, controle. O jogo foi feito para navegador, Windows, Linux e Android, mas não foi testado no Windows de verdade nem em celulares.
