-- A guild as the first schema holds it. Never edit this: add the next version's beside it.
INSERT INTO guilds VALUES (100000000000000000,
    '{"staff_roles":["300000000000000002"],"channels":[],"prefix":"?","uses_base":true,"title_roles":{"angler":"300000000000000001"}}',
    8, NULL);
INSERT INTO packs VALUES (100000000000000000,
    '{"format":2,"items":[{"key":"gem","name":"Gem","stackable":true}],"offers":[{"id":"gem","itemKey":"gem","price":{"coins":5},"stock":5}]}');
INSERT INTO stocks VALUES (100000000000000000, '{"gem":3}');
INSERT INTO members VALUES (100000000000000000, 200000000000001001, 'Member 1', 120, 15,
    '{"player":{"coins":120,"seeds":0,"xp":15,"hp":64,"stacks":{"gem":3},
        "copies":[{"id":0,"item":"wooden_sword","wear":4,"mutations":["honed"]}],"copies_made":1,
        "equipped":[{"slot":"weapon","item":"wooden_sword","copy":0}],"in_crate":{},"titles":["ranger"],"title":"ranger",
        "records":{"allotments":2},"bought":{"gem":3},
        "cooldowns":[{"kind":"area","key":"allotments","began":"2026-12-25T10:00:00Z","seconds":20}]},
      "board":{"pinned":[],"delivered":{"kite":1},"taken_down":{"kite":1}},"language":"en",
      "last_gift":"2026-12-25","gift_streak":3,"roles_won":[],
      "trip":{"area":"allotments","level":2,"tool":null,"seed":7,"picks":[1,3]},"luck":18446744073709551615}');
INSERT INTO drafts VALUES (9, 100000000000000000, 200000000000000001,
    '{"address":{"editor":"item","key":"ruby","level":null},"entry":{"key":"ruby","name":"Ruby"},"opened":null,"unread":{"props":"{"}}',
    4000000000);
INSERT INTO deeds VALUES (100000000000000000, 8, 1798192800, 200000000000000001, 'staff-give', 'gem ×3', 200000000000001001, 'a welcome');
INSERT INTO scores VALUES (100000000000000000, '2026-12-25', 200000000000001001, 777, 1798192800000000, '');
INSERT INTO runs VALUES (100000000000000000, '2026-12-25', -5, 200000000000001001);
INSERT INTO done VALUES ('8', 1798192800);
