notes-0-2-0-about = A horta da Vovó chega à fazenda, com músicas novas e um jogo mais fluido em aparelhos lentos.
notes-0-2-0-card-crops-tomato = Plante legumes que fazem bum e estoure tudo em cadeia
notes-0-2-0-card-homestead-porch_3 = Conserte o sítio e ganhe medalhas na Exposição
notes-0-2-0-card-hats-straw_hat = Dispute o Desafio com o Vovô e ganhe chapéus
notes-0-2-0-card-icons-valley = Ajude os moradores do Vale e ganhe vantagens para sempre
notes-0-2-0-garden-title = A Horta da Vovó
notes-0-2-0-garden =
    Seu primeiro chefe desenterra a lata de sementes da Vovó. Regue os canteiros, dê um Pulo num cultivo maduro e veja um estouro puxar o outro. São 8 cultivos para planejar suas cadeias e 10 pragas para driblar, da toupeira ao guaxinim.

    Os chefes agora chegam com escudos, e há um truque para quebrar cada um. Pelo caminho, você acha as **lembranças** da Vovó: 24 quinquilharias que dobram as regras da horta.
notes-0-2-0-homestead-title = O sítio e a Exposição
notes-0-2-0-homestead =
    Sua colheita conserta as 6 ruínas do sítio, e isso rende canteiros, bolsos e ajuda nas tarefas. A **Exposição** tem 8 provas para vencer e, com tudo consertado, uma grande final.

    Há 48 fitas para ganhar pelo jogo todo, um almanaque para completar e 10 músicas novas, que crescem enquanto você joga.
notes-0-2-0-beyond-title = Depois da porteira
notes-0-2-0-beyond =
    Todos os outros modos têm novidades:

    - __O Vale__ tem pedidos dos moradores, vantagens, equipamentos novos e surpresas nos seus jogos. Dá para vender o que você acha e consertar as ferramentas, e a Oficina tem modelos para você começar.
    - __Confusão no Rancho__ tem o Treino, sem relógio, e pode escolher a ferramenta certa por você.
    - __O Desafio__ deixa você disputar medalhas com o Vovô. Elas liberam chapéus, círculos e cercas, assim como as suas estrelas do **Arcade**.
notes-0-2-0-friends-title = Com os amigos
notes-0-2-0-friends =
    Compartilhe o seu Desafio por um link, e um amigo pode disputar com o seu fantasma no navegador. Ao assistir a um replay, você pode ir para qualquer momento.

    Um novo **bot do Discord** leva o Vale e um ranking do Desafio ao seu servidor. Ele ainda não foi testado no Discord de verdade.
notes-0-2-0-play-title = Sua fazenda, onde você jogar
notes-0-2-0-play =
    Sua fazenda, seus replays e seus pacotes continuam valendo.

    - O jogo roda muito mais fluido em aparelhos lentos, e o download para Windows ficou menor.
    - No navegador, ele funciona sem internet e pode ir para a tela inicial do aparelho.
    - Dá para ter 3 fazendas lado a lado, e voltar a um backup pelas opções.
