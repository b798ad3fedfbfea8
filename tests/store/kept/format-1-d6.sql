PRAGMA application_id = 1196249923;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE cover (
	core VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	head INTEGER NOT NULL, 
	top INTEGER NOT NULL, 
	PRIMARY KEY (core)
);
INSERT INTO "cover" VALUES('d6',61,58,59);
CREATE TABLE entry (
	number INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	typed VARCHAR NOT NULL, 
	line VARCHAR NOT NULL, 
	who VARCHAR NOT NULL, 
	real_time INTEGER NOT NULL, 
	day INTEGER NOT NULL, 
	time VARCHAR NOT NULL, 
	parts VARCHAR NOT NULL, 
	steps VARCHAR NOT NULL, 
	replaces BOOLEAN NOT NULL, 
	tags VARCHAR NOT NULL, 
	format INTEGER NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "entry" VALUES(1,'ruling','add Mara hp=8 traits=strong,scout 439d1284','add Mara hp=8 traits=strong,scout 439d1284','gm',1700000000,1,'06:00','[["\u0002person:1\u001fMara\u0003 joins, with 8 HP: strong and scout.", "d6.test", true, "", 1, 0]] 4d4e6190','[] 0d4cbb29',0,'day 1
rule public
person:1
rule d6
rule d6.test
person:
person:1  6bfa432e',1);
INSERT INTO "entry" VALUES(2,'ruling','add Ben traits=mechanic fd82f634','add Ben traits=mechanic fd82f634','gm',1700000000,1,'06:00','[["\u0002person:2\u001fBen\u0003 joins, with 6 HP: mechanic.", "d6.test", true, "", 1, 0]] 916f0e01','[] 0d4cbb29',0,'day 1
rule public
person:2
rule d6
rule d6.test
person:
person:2  6a6ba065',1);
INSERT INTO "entry" VALUES(3,'ruling','add Ida traits=doctor 022f21a6','add Ida traits=doctor 022f21a6','gm',1700000000,1,'06:00','[["\u0002person:3\u001fIda\u0003 joins, with 6 HP: doctor.", "d6.test", true, "", 1, 0]] 20381440','[] 0d4cbb29',0,'day 1
rule public
person:3
rule d6
rule d6.test
person:
person:3  dc340363',1);
INSERT INTO "entry" VALUES(4,'ruling','add Tomás traits=builder,quick 1cfb710e','add Tomás traits=builder,quick 1cfb710e','gm',1700000000,1,'06:00','[["\u0002person:4\u001fTom\u00e1s\u0003 joins, with 6 HP: builder and quick.", "d6.test", true, "", 1, 0]] 3dc7672f','[] 0d4cbb29',0,'day 1
rule public
person:4
rule d6
rule d6.test
person:
person:4  694866f3',1);
INSERT INTO "entry" VALUES(5,'ruling','set Mara.notes="Led them out of the city. Does not talk about the bridge." 860417cf','set Mara.notes="Led them out of the city. Does not talk about the bridge." 860417cf','gm',1700000000,1,'06:00','[["Set \u0002person:1\u001fMara\u0003.notes: none \u2192 Led them out of the city. Does not talk about the bridge..", "table.corrections", false, "", 1, 0]] 2f861366','[] 0d4cbb29',0,'day 1
person:1
rule table
rule table.corrections
person:
person:1 notes c5de8f07',1);
INSERT INTO "entry" VALUES(6,'ruling','bond Mara Sam family her brother, last heard on the radio ebce3c04','bond Mara Sam family her brother, last heard on the radio ebce3c04','gm',1700000000,1,'06:00','[["\u0002person:1\u001fMara\u0003 has a bond: Sam, family (her brother, last heard on the radio).", "gritty.bonds", true, "", 1, 0]] ad2e4b62','[] 0d4cbb29',0,'day 1
rule public
person:1
rule gritty
rule gritty.bonds
person:
person:1 bonds 2e7caaa7',1);
INSERT INTO "entry" VALUES(7,'ruling','bond Ben Ida friend she set his arm on the first night 491feb1f','bond Ben Ida friend she set his arm on the first night 491feb1f','gm',1700000000,1,'06:00','[["\u0002person:2\u001fBen\u0003 has a bond: Ida, friend (she set his arm on the first night).", "gritty.bonds", true, "", 1, 0]] aa9af661','[] 0d4cbb29',0,'day 1
rule public
person:2
rule gritty
rule gritty.bonds
person:
person:2 bonds 1d7a4ae0',1);
INSERT INTO "entry" VALUES(8,'ruling','bond Tomás Halloran enemy burned his workshop 6a8fa3c7','bond Tomás Halloran enemy burned his workshop 6a8fa3c7','gm',1700000000,1,'06:00','[["\u0002person:4\u001fTom\u00e1s\u0003 has a bond: Halloran, enemy (burned his workshop).", "gritty.bonds", true, "", 1, 0]] cc3fe8b6','[] 0d4cbb29',0,'day 1
rule public
person:4
rule gritty
rule gritty.bonds
person:
person:4 bonds 7b778a6e',1);
INSERT INTO "entry" VALUES(9,'ruling','set stock.food=9 stock.water=11 stock.scrap-wood=12 stock.twine=4 stock.scrap-metal=5 stock.fuel=2 09987f29','set stock.food=9 stock.water=11 stock.scrap-wood=12 stock.twine=4 stock.scrap-metal=5 stock.fuel=2 09987f29','gm',1700000000,1,'06:00','[["Set stock.food: 0 \u2192 9.", "table.corrections", false, "", 1, 0], ["Set stock.water: 0 \u2192 11.", "table.corrections", false, "", 1, 0], ["Set stock.scrap-wood: 0 \u2192 12.", "table.corrections", false, "", 1, 0], ["Set stock.twine: 0 \u2192 4.", "table.corrections", false, "", 1, 0], ["Set stock.scrap-metal: 0 \u2192 5.", "table.corrections", false, "", 1, 0], ["Set stock.fuel: 0 \u2192 2.", "table.corrections", false, "", 1, 0]] 28a475f7','[] 0d4cbb29',0,'day 1
rule table
rule table.corrections
item:5
item:
item:5 
item:6
item:6 
item:7
item:7 
item:8
item:8 
item:9
item:9 
item:10
item:10  a9cc1009',1);
INSERT INTO "entry" VALUES(10,'ruling','gain pistol by=Mara 03ff78ea','gain pistol by=Mara 03ff78ea','gm',1700000000,1,'06:00','[["\u0002person:1\u001fMara\u0003 gains 1 pistol, and has 1.", "table.stock", true, "", 1, 0]] c8aebf51','[] 0d4cbb29',0,'day 1
rule public
person:1
rule table
rule table.stock
item:11
item:
item:11  3fb89053',1);
INSERT INTO "entry" VALUES(11,'ruling','gain "pistol rounds" 6 by=Mara f27bf117','gain "pistol rounds" 6 by=Mara f27bf117','gm',1700000000,1,'06:00','[["\u0002person:1\u001fMara\u0003 gains 6 pistol rounds, and has 6.", "table.stock", true, "", 1, 0]] bb482969','[] 0d4cbb29',0,'day 1
rule public
person:1
rule table
rule table.stock
item:12
item:
item:12  3d5d7762',1);
INSERT INTO "entry" VALUES(12,'ruling','gain crowbar by=Tomás 73cdb964','gain crowbar by=Tomás 73cdb964','gm',1700000000,1,'06:00','[["\u0002person:4\u001fTom\u00e1s\u0003 gains 1 crowbar, and has 1.", "table.stock", true, "", 1, 0]] 0af7ab34','[] 0d4cbb29',0,'day 1
rule public
person:4
rule table
rule table.stock
item:13
item:
item:13  9fa0ddca',1);
INSERT INTO "entry" VALUES(13,'ruling','gain bandages 3 by=Ida 0e9d52b6','gain bandages 3 by=Ida 0e9d52b6','gm',1700000000,1,'06:00','[["\u0002person:3\u001fIda\u0003 gains 3 bandages, and has 3.", "table.stock", true, "", 1, 0]] b8842502','[] 0d4cbb29',0,'day 1
rule public
person:3
rule table
rule table.stock
item:14
item:
item:14  eb0f411a',1);
INSERT INTO "entry" VALUES(14,'ruling','weakness "scullery door" 8bc17e17','weakness "scullery door" 8bc17e17','gm',1700000000,1,'06:00','[["A weak point: scullery door.", "siege.security", true, "warn", 1, 0]] 479d5629','[] 0d4cbb29',0,'day 1
rule public
rule siege
rule siege.security
base
base:
base weaknesses 76b25e2e',1);
INSERT INTO "entry" VALUES(15,'ruling','weakness "cellar hatch" 1d669ade','weakness "cellar hatch" 1d669ade','gm',1700000000,1,'06:00','[["A weak point: cellar hatch.", "siege.security", true, "warn", 1, 0]] 24c2ab17','[] 0d4cbb29',0,'day 1
rule public
rule siege
rule siege.security
base
base:
base weaknesses 76b25e2e',1);
INSERT INTO "entry" VALUES(16,'ruling','reinforce "cellar hatch" fb97b242','reinforce "cellar hatch" fb97b242','gm',1700000000,1,'06:00','[["The furniture serves for wood, this once.", "siege.security", true, "", 1, 0], ["Boarded up: cellar hatch.", "siege.security", true, "", 1, 0], ["Security 15 \u2192 25 (+10): vulnerable.", "siege.security", false, "good", 1, 0]] 5e5c5907','[] 0d4cbb29',0,'day 1
rule public
rule siege
rule siege.security
base
base:
base security
base weaknesses
base furniture_used 94e28fda',1);
INSERT INTO "entry" VALUES(17,'ruling','group Millers d310a2ab','group Millers d310a2ab','gm',1700000000,1,'06:00','[["First contact with \u0002group:15\u001fMillers\u0003: neutral.", "gritty.trust", false, "", 1, 0]] c0ef3624','[] 0d4cbb29',0,'day 1
group:15
rule gritty
rule gritty.trust
group:
group:15  3db35fc0',1);
INSERT INTO "entry" VALUES(18,'ruling','group Wardens trust=hostile 098df998','group Wardens trust=hostile 098df998','gm',1700000000,1,'06:00','[["First contact with \u0002group:16\u001fWardens\u0003: hostile.", "gritty.trust", false, "", 1, 0]] 6846f957','[] 0d4cbb29',0,'day 1
group:16
rule gritty
rule gritty.trust
group:
group:16  504c3967',1);
INSERT INTO "entry" VALUES(19,'ruling','trust Millers + traded food at the water tower b8575e26','trust Millers + traded food at the water tower b8575e26','gm',1700000000,1,'06:00','[["\u0002group:15\u001fMillers\u0003 \u2713 traded food at the water tower.", "gritty.trust", false, "good", 1, 0], ["1 of 3.", "gritty.trust", false, "", 1, 0]] 421bd65c','[] 0d4cbb29',0,'day 1
group:15
rule gritty
rule gritty.trust
group:
group:15 good eaa97873',1);
INSERT INTO "entry" VALUES(20,'ruling','project Truck need=3 trait=mechanic materials=scrap-metal:1 0dd613cc','project Truck need=3 trait=mechanic materials=scrap-metal:1 0dd613cc','gm',1700000000,1,'06:00','[["Project \u0002project:17\u001fTruck\u0003: 0 of 3, for someone with mechanic.", "gritty.projects", true, "", 1, 0], ["Used 1 scrap metal.", "gritty.projects", true, "", 1, 0]] 98611b98','[] 0d4cbb29',0,'day 1
rule public
project:17
rule gritty
rule gritty.projects
project:
project:17 
item:9
item:
item:9 count 98d80f89',1);
INSERT INTO "entry" VALUES(21,'ruling','project Fence need=2 trait=builder materials=scrap-wood:2 14bd6504','project Fence need=2 trait=builder materials=scrap-wood:2 14bd6504','gm',1700000000,1,'06:00','[["Project \u0002project:18\u001fFence\u0003: 0 of 2, for someone with builder.", "gritty.projects", true, "", 1, 0], ["Used 2 scrap wood.", "gritty.projects", true, "", 1, 0]] d49159a5','[] 0d4cbb29',0,'day 1
rule public
project:18
rule gritty
rule gritty.projects
project:
project:18 
item:7
item:
item:7 count da617d0a',1);
INSERT INTO "entry" VALUES(22,'ruling','work Truck Ben dice=2,6 34019393','work Truck Ben dice=2,6 34019393','gm',1700000000,1,'06:00','[["\u0002person:2\u001fBen\u0003, work on \u0002project:17\u001fTruck\u0003: 2 and 6, a success.", "d6.test", true, "good", 1, 0], ["\u0002project:17\u001fTruck\u0003: 1 of 3.", "gritty.projects", true, "good", 1, 0]] d0d602bf','[["die", "work on Truck", "Ben", 6, 2, "table"], ["die", "work on Truck", "Ben", 6, 6, "table"]] 7669b4ba',0,'day 1
rule public
person:2
project:17
rule d6
rule d6.test
rule gritty
rule gritty.projects
project:
project:17 progress
project:17 ready_at
project:17 last_test a70c042a',1);
INSERT INTO "entry" VALUES(23,'ruling','noise smash 3ca4435e','noise smash 3ca4435e','gm',1700000000,1,'06:00','[["Smash.", "table.noise", true, "", 1, 0], ["Noise 0 \u2192 15 (low).", "siege.noise", false, "warn", 1, 0]] 938553c1','[] 0d4cbb29',0,'day 1
rule public
rule table
rule table.noise
rule siege
rule siege.noise
meters
meters:
meters made.smash
meters made
meters heard
scene:19
scene:
scene:19  b8bb6fc1',1);
INSERT INTO "entry" VALUES(24,'ruling','calm dice=2 6067c0b5','calm dice=2 6067c0b5','gm',1700000000,1,'06:00','[["Walker check: 2 (rolled 2), against 5.", "gritty.walkers", false, "", 1, 0], ["Nothing comes.", "gritty.walkers", false, "good", 1, 0]] 399d7048','[["die", "the walker check", "", 6, 2, "table"]] 914d776d',0,'day 1
rule gritty
rule gritty.walkers
meters
meters:
meters heard
scene:19
scene:
scene:19  3373913d',1);
INSERT INTO "entry" VALUES(25,'ruling','night answer=siege dice=2,88 d0b97a2a','night answer=siege dice=2,88 d0b97a2a','gm',1700000000,2,'06:00','[["The horde comes. The base is vulnerable.", "siege.horde", true, "", 1, 46800], ["Horde 6 (baseline 6).", "siege.horde", false, "", 1, 46800], ["6 attack the building.", "siege.breach", false, "", 1, 46800], ["6 against vulnerable (25): 75%, rolled 88.", "siege.breach", false, "", 1, 46800], ["The building holds.", "siege.breach", true, "good", 1, 46800], ["Who keeps watch? Taken by default: nobody.", "table.night", false, "", 1, 46800], ["At dawn, noise 15 \u2192 0.", "siege.noise", false, "", 1, 86400], ["11h of rest for \u0002person:1\u001fMara\u0003, \u0002person:2\u001fBen\u0003, \u0002person:3\u001fIda\u0003 and \u0002person:4\u001fTom\u00e1s\u0003: it is Day 2 06:00.", "table.clock", true, "", 1, 86400]] b44b7486','[["answer", "quiet / siege", "", 0, "siege", "table"], ["die", "the baseline, 5 to 10", "", 6, 2, "table"], ["die", "a breach, on 75 or less", "", 100, 88, "table"], ["answer", "nobody / Mara / Ben / Ida / Tom\u00e1s", "", 0, "nobody", "default"]] 20c7b6be',0,'day 2
rule public
rule siege
rule siege.horde
rule siege.breach
rule table
rule table.night
rule siege.noise
person:1
person:2
person:3
person:4
rule table.clock
clock
clock:
clock now
clock dawn_at
siege
siege:
siege day
siege baseline
siege horde
siege settled_chance
siege security_before
siege largest
meters
meters:
meters made.smash
meters made
meters yesterday
person:
person:1 slept_from
person:1 woke_at
person:1 slept_on
person:1 counted_sleep_at
person:2 slept_from
person:2 woke_at
person:2 slept_on
person:2 counted_sleep_at
person:3 slept_from
person:3 woke_at
person:3 slept_on
person:3 counted_sleep_at
person:4 slept_from
person:4 woke_at
person:4 slept_on
person:4 counted_sleep_at
night:20
night:
night:20 
day-end:21
day-end:
day-end:21  2d831cac',1);
INSERT INTO "entry" VALUES(26,'ruling','reinforce ddcd420b','reinforce ddcd420b','gm',1700000000,2,'06:00','[["Used 1 scrap wood.", "siege.security", true, "", 1, 86400], ["Boarded up: the building.", "siege.security", true, "", 1, 86400], ["Security 25 \u2192 35 (+10): reinforced.", "siege.security", false, "good", 1, 86400]] 8b62265c','[] 0d4cbb29',0,'day 2
rule public
rule siege
rule siege.security
item:7
item:
item:7 count
base
base:
base security c065a1dd',1);
INSERT INTO "entry" VALUES(27,'ruling','smell fire 40a88ea6','smell fire 40a88ea6','gm',1700000000,2,'06:00','[["\u0002smell:22\u001ffire\u0003: scent 0 \u2192 10 (faint).", "siege.scent", false, "", 1, 86400]] 1d8c0018','[] 0d4cbb29',0,'day 2
smell:22
rule siege
rule siege.scent
smell:
smell:22  36477ab5',1);
INSERT INTO "entry" VALUES(28,'ruling','trust Millers - Mara threatened their lookout a25dd3a6','trust Millers - Mara threatened their lookout a25dd3a6','gm',1700000000,2,'06:00','[["\u0002group:15\u001fMillers\u0003 \u2717 Mara threatened their lookout.", "gritty.trust", false, "bad", 1, 86400], ["1 of 3.", "gritty.trust", false, "", 1, 86400]] 7d1a9d45','[] 0d4cbb29',0,'day 2
group:15
rule gritty
rule gritty.trust
group:
group:15 bad f8ca99fb',1);
INSERT INTO "entry" VALUES(29,'ruling','work Fence Tomás helper=Mara dice=5,1 2b2e3545','work Fence Tomás helper=Mara dice=5,1 2b2e3545','gm',1700000000,2,'06:00','[["\u0002person:4\u001fTom\u00e1s\u0003, work on \u0002project:18\u001fFence\u0003: 5 and 1, a success.", "d6.test", true, "good", 1, 86400], ["\u0002project:18\u001fFence\u0003: 1 of 2.", "gritty.projects", true, "good", 1, 86400]] 4f1ad4dd','[["die", "work on Fence", "Tom\u00e1s", 6, 5, "table"], ["die", "work on Fence", "Tom\u00e1s", 6, 1, "table"]] b46a1cba',0,'day 2
rule public
person:4
project:18
rule d6
rule d6.test
rule gritty
rule gritty.projects
project:
project:18 progress
project:18 ready_at
project:18 last_test 6b5fd17a',1);
INSERT INTO "entry" VALUES(30,'ruling','noise gunshot c17d231c','noise gunshot c17d231c','gm',1700000000,2,'06:00','[["Gunshot.", "table.noise", true, "", 1, 86400], ["Noise 0 \u2192 40 (medium).", "siege.noise", false, "warn", 1, 86400]] b925a260','[] 0d4cbb29',0,'day 2
rule public
rule table
rule table.noise
rule siege
rule siege.noise
meters
meters:
meters made.gunshot
meters made
meters heard
scene:23
scene:
scene:23  bfe9c90a',1);
INSERT INTO "entry" VALUES(31,'ruling','calm dice=3 1760f023','calm dice=3 1760f023','gm',1700000000,2,'06:00','[["Walker check: 3 (rolled 3), against 5.", "gritty.walkers", false, "", 1, 86400], ["Nothing comes.", "gritty.walkers", false, "good", 1, 86400]] f5fb3f2a','[["die", "the walker check", "", 6, 3, "table"]] 0ae83b02',0,'day 2
rule gritty
rule gritty.walkers
meters
meters:
meters heard
scene:23
scene:
scene:23  577fc615',1);
INSERT INTO "entry" VALUES(32,'ruling','trauma Mara guilt about=helping a3ad79e9','trauma Mara guilt about=helping a3ad79e9','gm',1700000000,2,'06:00','[["\u0002person:1\u001fMara\u0003 carries a trauma: guilt, about helping.", "gritty.trauma", true, "bad", 1, 86400]] 269fe4eb','[] 0d4cbb29',0,'day 2
rule public
person:1
rule gritty
rule gritty.trauma
person:
person:1 traumas 2548ef5c',1);
INSERT INTO "entry" VALUES(33,'ruling','night answer=siege dice=4,61 128db0dc','night answer=siege dice=4,61 128db0dc','gm',1700000000,3,'06:00','[["The horde comes. The base is reinforced.", "siege.horde", true, "", 1, 133200], ["Horde 9 (baseline 8, medium noise 10% +1).", "siege.horde", false, "", 1, 133200], ["9 attack the building.", "siege.breach", false, "", 1, 133200], ["9 against reinforced (35): 15%, rolled 61.", "siege.breach", false, "", 1, 133200], ["The building holds.", "siege.breach", true, "good", 1, 133200], ["Who keeps watch? Taken by default: nobody.", "table.night", false, "", 1, 133200], ["At dawn, noise 40 \u2192 0.", "siege.noise", false, "", 1, 172800], ["11h of rest for \u0002person:1\u001fMara\u0003, \u0002person:2\u001fBen\u0003, \u0002person:3\u001fIda\u0003 and \u0002person:4\u001fTom\u00e1s\u0003: it is Day 3 06:00.", "table.clock", true, "", 1, 172800]] a4f47158','[["answer", "quiet / siege", "", 0, "siege", "table"], ["die", "the baseline, 5 to 10", "", 6, 4, "table"], ["die", "a breach, on 15 or less", "", 100, 61, "table"], ["answer", "nobody / Mara / Ben / Ida / Tom\u00e1s", "", 0, "nobody", "default"]] 5e373933',0,'day 3
rule public
rule siege
rule siege.horde
rule siege.breach
rule table
rule table.night
rule siege.noise
person:1
person:2
person:3
person:4
rule table.clock
clock
clock:
clock now
clock dawn_at
siege
siege:
siege day
siege baseline
siege horde
siege settled_chance
siege security_before
siege largest
meters
meters:
meters made.gunshot
meters made
meters yesterday
person:
person:1 slept_from
person:1 woke_at
person:1 slept_on
person:1 counted_sleep_at
person:2 slept_from
person:2 woke_at
person:2 slept_on
person:2 counted_sleep_at
person:3 slept_from
person:3 woke_at
person:3 slept_on
person:3 counted_sleep_at
person:4 slept_from
person:4 woke_at
person:4 slept_on
person:4 counted_sleep_at
night:24
night:
night:24 
day-end:25
day-end:
day-end:25  a1ec634c',1);
INSERT INTO "entry" VALUES(34,'ruling','reinforce ddcd420b','reinforce ddcd420b','gm',1700000000,3,'06:00','[["Used 1 scrap wood.", "siege.security", true, "", 1, 172800], ["Boarded up: the building.", "siege.security", true, "", 1, 172800], ["Security 35 \u2192 45 (+10): reinforced.", "siege.security", false, "good", 1, 172800]] 45bd02e3','[] 0d4cbb29',0,'day 3
rule public
rule siege
rule siege.security
item:7
item:
item:7 count
base
base:
base security a607a071',1);
INSERT INTO "entry" VALUES(35,'ruling','smell compost 4e5e1ed6','smell compost 4e5e1ed6','gm',1700000000,3,'06:00','[["\u0002smell:26\u001fcompost\u0003: scent 10 \u2192 35 (noticeable).", "siege.scent", false, "", 1, 172800]] 87035555','[] 0d4cbb29',0,'day 3
smell:26
rule siege
rule siege.scent
smell:
smell:26  547f64ac',1);
INSERT INTO "entry" VALUES(36,'ruling','work Truck Ben dice=1,3 462dd945','work Truck Ben dice=1,3 462dd945','gm',1700000000,3,'06:00','[["\u0002person:2\u001fBen\u0003, work on \u0002project:17\u001fTruck\u0003: 1 and 3, a failure.", "d6.test", true, "bad", 1, 172800], ["A complication? Taken by default: none.", "gritty.projects", false, "", 1, 172800]] ed6fb373','[["die", "work on Truck", "Ben", 6, 1, "table"], ["die", "work on Truck", "Ben", 6, 3, "table"], ["answer", "none / supplies / time / weather / noise", "", 0, "none", "default"]] 7a1762f8',0,'day 3
rule public
person:2
project:17
rule d6
rule d6.test
rule gritty
rule gritty.projects
project:
project:17 ready_at
project:17 last_test 58072e0f',1);
INSERT INTO "entry" VALUES(37,'ruling','noise argument b049679a','noise argument b049679a','gm',1700000000,3,'06:00','[["Argument.", "table.noise", true, "", 1, 172800], ["Noise 0 \u2192 15 (low).", "siege.noise", false, "warn", 1, 172800]] 0e983bf2','[] 0d4cbb29',0,'day 3
rule public
rule table
rule table.noise
rule siege
rule siege.noise
meters
meters:
meters made.argument
meters made
meters heard
scene:27
scene:
scene:27  282ecd36',1);
INSERT INTO "entry" VALUES(38,'ruling','calm dice=1 f96e910f','calm dice=1 f96e910f','gm',1700000000,3,'06:00','[["Walker check: 1 (rolled 1), against 5.", "gritty.walkers", false, "", 1, 172800], ["Nothing comes.", "gritty.walkers", false, "good", 1, 172800]] f81f2506','[["die", "the walker check", "", 6, 1, "table"]] e6d3a59d',0,'day 3
rule gritty
rule gritty.walkers
meters
meters:
meters heard
scene:27
scene:
scene:27  9546e863',1);
INSERT INTO "entry" VALUES(39,'ruling','night answer=siege dice=5,40 ef0085ad','night answer=siege dice=5,40 ef0085ad','gm',1700000000,4,'06:00','[["The horde comes. The base is reinforced.", "siege.horde", true, "", 1, 219600], ["Horde 10 (baseline 9, noticeable scent 10% +1).", "siege.horde", false, "", 1, 219600], ["10 attack the building.", "siege.breach", false, "", 1, 219600], ["10 against reinforced (45): 15%, rolled 40.", "siege.breach", false, "", 1, 219600], ["The building holds.", "siege.breach", true, "good", 1, 219600], ["Who keeps watch? Taken by default: nobody.", "table.night", false, "", 1, 219600], ["At dawn, noise 15 \u2192 0.", "siege.noise", false, "", 1, 259200], ["11h of rest for \u0002person:1\u001fMara\u0003, \u0002person:2\u001fBen\u0003, \u0002person:3\u001fIda\u0003 and \u0002person:4\u001fTom\u00e1s\u0003: it is Day 4 06:00.", "table.clock", true, "", 1, 259200]] 23914b3e','[["answer", "quiet / siege", "", 0, "siege", "table"], ["die", "the baseline, 5 to 10", "", 6, 5, "table"], ["die", "a breach, on 15 or less", "", 100, 40, "table"], ["answer", "nobody / Mara / Ben / Ida / Tom\u00e1s", "", 0, "nobody", "default"]] 66ef8900',0,'day 4
rule public
rule siege
rule siege.horde
rule siege.breach
rule table
rule table.night
rule siege.noise
person:1
person:2
person:3
person:4
rule table.clock
clock
clock:
clock now
clock dawn_at
siege
siege:
siege day
siege baseline
siege horde
siege security_before
siege largest
meters
meters:
meters made.argument
meters made
meters yesterday
person:
person:1 slept_from
person:1 woke_at
person:1 slept_on
person:1 counted_sleep_at
person:2 slept_from
person:2 woke_at
person:2 slept_on
person:2 counted_sleep_at
person:3 slept_from
person:3 woke_at
person:3 slept_on
person:3 counted_sleep_at
person:4 slept_from
person:4 woke_at
person:4 slept_on
person:4 counted_sleep_at
night:28
night:
night:28 
day-end:29
day-end:
day-end:29  661c2929',1);
INSERT INTO "entry" VALUES(40,'ruling','wait 3h 883b0569','wait 3h 883b0569','gm',1700000000,4,'09:00','[["3h pass: it is Day 4 09:00.", "table.clock", true, "", 1, 270000]] 0df8ef3d','[] 0d4cbb29',0,'day 4
rule public
rule table
rule table.clock
clock
clock:
clock now 6a48f412',1);
INSERT INTO "entry" VALUES(41,'ruling','trust Millers + Ida sat up with their sick child d1245103','trust Millers + Ida sat up with their sick child d1245103','gm',1700000000,4,'09:00','[["\u0002group:15\u001fMillers\u0003 \u2713 Ida sat up with their sick child.", "gritty.trust", false, "good", 1, 270000], ["2 of 3.", "gritty.trust", false, "", 1, 270000]] 4c8763c6','[] 0d4cbb29',0,'day 4
group:15
rule gritty
rule gritty.trust
group:
group:15 good bb2007f1',1);
INSERT INTO "entry" VALUES(42,'ruling','work Truck Ben dice=5,5 a847d4ac','work Truck Ben dice=5,5 a847d4ac','gm',1700000000,4,'09:00','[["\u0002person:2\u001fBen\u0003, work on \u0002project:17\u001fTruck\u0003: 5 and 5, a success.", "d6.test", true, "good", 1, 270000], ["\u0002project:17\u001fTruck\u0003: 2 of 3.", "gritty.projects", true, "good", 1, 270000]] af1e429f','[["die", "work on Truck", "Ben", 6, 5, "table"], ["die", "work on Truck", "Ben", 6, 5, "table"]] 185ec524',0,'day 4
rule public
person:2
project:17
rule d6
rule d6.test
rule gritty
rule gritty.projects
project:
project:17 progress
project:17 ready_at
project:17 last_test cb62bb30',1);
INSERT INTO "entry" VALUES(43,'ruling','segments "The Wardens find the farm" 6 secret 1643e791','segments "The Wardens find the farm" 6 secret 1643e791','gm',1700000000,4,'09:00','[["\u0002segments:30\u001fThe Wardens find the farm\u0003: 0 of 6.", "table.timers", false, "", 1, 270000]] 0dac65aa','[] 0d4cbb29',0,'day 4
segments:30
rule table
rule table.timers
segments:
segments:30  1184ae14',1);
INSERT INTO "entry" VALUES(44,'ruling','tick "The Wardens find the farm" 2 542aabf1','tick "The Wardens find the farm" 2 542aabf1','gm',1700000000,4,'09:00','[["\u0002segments:30\u001fThe Wardens find the farm\u0003: 0 \u2192 2 of 6.", "table.timers", false, "", 1, 270000]] 54d98fff','[] 0d4cbb29',0,'day 4
segments:30
rule table
rule table.timers
segments:
segments:30 filled b1aa91d5',1);
INSERT INTO "entry" VALUES(45,'ruling','wait 7h ec57c06d','wait 7h ec57c06d','gm',1700000000,4,'16:00','[["7h pass: it is Day 4 16:00.", "table.clock", true, "", 1, 295200]] 7463a0bd','[] 0d4cbb29',0,'day 4
rule public
rule table
rule table.clock
clock
clock:
clock now 6a48f412',1);
INSERT INTO "entry" VALUES(46,'ruling','deploy snare by=Tomás 9a065899','deploy snare by=Tomás 9a065899','gm',1700000000,4,'16:00','[["Used 1 twine and 1 scrap wood.", "siege.perimeter", true, "", 1, 295200], ["\u0002person:4\u001fTom\u00e1s\u0003 spends 10 PE on the snare.", "table.effort", false, "", 1, 295200], ["Laid: snare. The perimeter is Trapped.", "siege.perimeter", true, "", 1, 295200]] 6e168a7b','[] 0d4cbb29',0,'day 4
rule public
rule siege
rule siege.perimeter
person:4
rule table
rule table.effort
item:8
item:
item:8 count
item:7
item:7 count
base
base:
base perimeter 13595ebd',1);
INSERT INTO "entry" VALUES(47,'ruling','deploy barrier d02af840','deploy barrier d02af840','gm',1700000000,4,'16:00','[["Used 2 scrap wood and 1 scrap metal.", "siege.perimeter", true, "", 1, 295200], ["Laid: barrier. The perimeter is Trapped & Barricaded.", "siege.perimeter", true, "", 1, 295200]] c4ce456b','[] 0d4cbb29',0,'day 4
rule public
rule siege
rule siege.perimeter
item:7
item:
item:7 count
item:9
item:9 count
base
base:
base perimeter 25ea2105',1);
INSERT INTO "entry" VALUES(48,'ruling','timer "Sam''s radio call" 2h30m 21d30643','timer "Sam''s radio call" 2h30m 21d30643','gm',1700000000,4,'16:00','[["\u0002timer:31\u001fSam''s radio call\u0003: in 2h30m.", "table.timers", true, "", 1, 295200]] 62915640','[] 0d4cbb29',0,'day 4
rule public
timer:31
rule table
rule table.timers
timer:
timer:31  daf0d306',1);
INSERT INTO "entry" VALUES(49,'ruling','hurt Tomás 2 a fall from the barn roof 4c927764','hurt Tomás 2 a fall from the barn roof 4c927764','gm',1700000000,4,'16:00','[["\u0002person:4\u001fTom\u00e1s\u0003 takes 2 (a fall from the barn roof): HP 6 \u2192 4.", "table.harm", true, "bad", 1, 295200]] f5f958e0','[] 0d4cbb29',0,'day 4
rule public
person:4
rule table
rule table.harm
person:
person:4 hp 889fd8b2',1);
INSERT INTO "entry" VALUES(50,'ruling','hurt Mara 3 a walker in the orchard 1f9a407f','hurt Mara 3 a walker in the orchard 1f9a407f','gm',1700000000,4,'16:00','[["\u0002person:1\u001fMara\u0003 takes 3 (a walker in the orchard): HP 8 \u2192 5.", "table.harm", true, "bad", 1, 295200]] f37f418e','[] 0d4cbb29',0,'day 4
rule public
person:1
rule table
rule table.harm
person:
person:1 hp 7437772c',1);
INSERT INTO "entry" VALUES(51,'ruling','note The Millers know where the fuel is hidden. b1f8256b','note The Millers know where the fuel is hidden. b1f8256b','gm',1700000000,4,'16:00','[["The Millers know where the fuel is hidden.", "table.notes", false, "", 1, 295200]] b89fd058','[] 0d4cbb29',0,'day 4
rule table
rule table.notes fc51079a',1);
INSERT INTO "entry" VALUES(52,'ruling','wait 40m a2cad148','wait 40m a2cad148','gm',1700000000,4,'16:40','[["40m pass: it is Day 4 16:40.", "table.clock", true, "", 1, 297600]] 84f37850','[] 0d4cbb29',0,'day 4
rule public
rule table
rule table.clock
clock
clock:
clock now 6a48f412',1);
INSERT INTO "entry" VALUES(53,'ruling','noise gunshot by=Mara 44be7391','noise gunshot by=Mara 44be7391','gm',1700000000,4,'16:40','[["Gunshot, by \u0002person:1\u001fMara\u0003.", "table.noise", true, "", 1, 297600], ["Noise 0 \u2192 40 (medium).", "siege.noise", false, "warn", 1, 297600]] eb0f2667','[] 0d4cbb29',0,'day 4
rule public
person:1
rule table
rule table.noise
rule siege
rule siege.noise
meters
meters:
meters made.gunshot
meters made
meters heard
scene:32
scene:
scene:32  0cadeccc',1);
INSERT INTO "entry" VALUES(54,'ruling','noise smash 3ca4435e','noise smash 3ca4435e','gm',1700000000,4,'16:40','[["Smash.", "table.noise", true, "", 1, 297600], ["Noise 40 \u2192 55 (high).", "siege.noise", false, "warn", 1, 297600]] c5bf8b6f','[] 0d4cbb29',0,'day 4
rule public
rule table
rule table.noise
rule siege
rule siege.noise
meters
meters:
meters made.smash
meters made
meters heard
scene:32
scene:
scene:32 events.smash
scene:32 events
scene:32 din 61c9f2b5',1);
INSERT INTO "entry" VALUES(55,'struck','set stock.food+=5 a1788a99','set stock.food+=5 a1788a99','gm',1700000000,4,'16:40','[["Struck: set stock.food+=5", "table.mend", false, "warn", 1, 0]] 58c43ef5','[] 0d4cbb29',0,'day 4
rule table
rule table.mend 3fed767b',1);
INSERT INTO "entry" VALUES(56,'ruling','roll 2d6 9cab851f','roll 2d6 9cab851f','gm',1700000000,4,'16:40','[["2d6: [1 2] = 3.", "table.dice", true, "", 1, 297600]] 5e89a60e','[["die", "a free roll", "", 6, 1, "screen"], ["die", "a free roll", "", 6, 2, "screen"]] 47336f3f',0,'day 4
rule public
rule table
rule table.dice 1441bcf3',1);
INSERT INTO "entry" VALUES(57,'ruling','reroll a90b1886','roll 2d6 9cab851f','gm',1700000000,4,'16:40','[["Rolled again:", "table.dice", false, "", 1, 297600], ["2d6: [1 6] = 7.", "table.dice", true, "", 1, 297600]] 2061132a','[["die", "a free roll", "", 6, 1, "screen"], ["die", "a free roll", "", 6, 6, "screen"]] 878a05a9',1,'day 4
rule public
rule table
rule table.dice 1441bcf3',1);
INSERT INTO "entry" VALUES(58,'mend','strike 55 7de4ea5c','strike 55 7de4ea5c','gm',1700000000,4,'16:40','[["No. 55 is struck: `set stock.food+=5`.", "table.mend", false, "", 1, 297600], ["Of 2 later rulings, none changed.", "table.mend", false, "", 1, 297600], ["In the end: item count 14 \u2192 9.", "table.mend", false, "", 1, 297600], ["Strike ruling no. 55? Taken by default: yes.", "table.mend", false, "", 1, 297600]] af7e2ad0','[["answer", "yes / no", "", 0, "yes", "default"]] 2d61015b',0,'day 4
rule table
rule table.mend 3fed767b',1);
INSERT INTO "entry" VALUES(59,'ruling','set stock.water+=1 d886383f','set stock.water+=1 d886383f','gm',1700000000,4,'16:40','[["Set stock.water: 11 \u2192 12.", "table.corrections", false, "", 1, 297600]] 811e3c23','[] 0d4cbb29',0,'day 4
rule table
rule table.corrections
item:6
item:
item:6 count b8b6524b',1);
CREATE TABLE fork (
	entry INTEGER NOT NULL, 
	first INTEGER NOT NULL, 
	rows VARCHAR NOT NULL, 
	PRIMARY KEY (entry)
);
INSERT INTO "fork" VALUES(58,55,'[[{"number": 55, "kind": "ruling", "typed": "set stock.food+=5", "line": "set stock.food+=5", "who": "gm", "real_time": 1700000000, "day": 4, "time": "16:40", "parts": "[[\"Set stock.food: 9 \\u2192 14.\", \"table.corrections\", false, \"\", 1, 297600]]", "steps": "[]", "replaces": false, "tags": "day 4\nrule table\nrule table.corrections\nitem:5\nitem:\nitem:5 count", "format": 1}, {"number": 56, "kind": "ruling", "typed": "roll 2d6", "line": "roll 2d6", "who": "gm", "real_time": 1700000000, "day": 4, "time": "16:40", "parts": "[[\"2d6: [1 2] = 3.\", \"table.dice\", true, \"\", 1, 297600]]", "steps": "[[\"die\", \"a free roll\", \"\", 6, 1, \"screen\"], [\"die\", \"a free roll\", \"\", 6, 2, \"screen\"]]", "replaces": false, "tags": "day 4\nrule public\nrule table\nrule table.dice", "format": 1}, {"number": 57, "kind": "ruling", "typed": "reroll", "line": "roll 2d6", "who": "gm", "real_time": 1700000000, "day": 4, "time": "16:40", "parts": "[[\"Rolled again:\", \"table.dice\", false, \"\", 1, 297600], [\"2d6: [1 6] = 7.\", \"table.dice\", true, \"\", 1, 297600]]", "steps": "[[\"die\", \"a free roll\", \"\", 6, 1, \"screen\"], [\"die\", \"a free roll\", \"\", 6, 6, \"screen\"]]", "replaces": true, "tags": "day 4\nrule public\nrule table\nrule table.dice", "format": 1}], [{"entry": 55, "record": "item:5", "before": "{\"id\":\"item:5\",\"name\":\"food\",\"count\":\"9\",\"holder\":null,\"durability\":[],\"spoils_on\":[],\"ammunition\":false}", "after": "{\"id\":\"item:5\",\"name\":\"food\",\"count\":\"14\",\"holder\":null,\"durability\":[],\"spoils_on\":[],\"ammunition\":false}"}, {"entry": 56, "record": "cup", "before": "{\"id\":\"cup\",\"seed\":7,\"open\":0,\"secret\":0}", "after": "{\"id\":\"cup\",\"seed\":7,\"open\":2,\"secret\":0}"}, {"entry": 56, "record": "last", "before": "{\"id\":\"last\",\"result\":{\"edge\":\"none\",\"outcome\":\"success\",\"dice\":[5,5],\"progress\":2}}", "after": "{\"id\":\"last\",\"result\":{\"total\":3,\"dice\":[1,2]}}"}, {"entry": 57, "record": "cup", "before": "{\"id\":\"cup\",\"seed\":7,\"open\":2,\"secret\":0}", "after": "{\"id\":\"cup\",\"seed\":7,\"open\":4,\"secret\":0}"}, {"entry": 57, "record": "last", "before": "{\"id\":\"last\",\"result\":{\"total\":3,\"dice\":[1,2]}}", "after": "{\"id\":\"last\",\"result\":{\"total\":7,\"dice\":[1,6]}}"}]] 40c854c2');
CREATE TABLE record (
	id VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	image VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "record" VALUES('item:10',10,'{"id":"item:10","name":"fuel","count":"2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 4e9eb23e');
INSERT INTO "record" VALUES('item:11',11,'{"id":"item:11","name":"pistol","count":"1","holder":"person:1","durability":[],"spoils_on":[],"ammunition":false} 975abc00');
INSERT INTO "record" VALUES('item:12',12,'{"id":"item:12","name":"pistol rounds","count":"6","holder":"person:1","durability":[],"spoils_on":[],"ammunition":false} beee9765');
INSERT INTO "record" VALUES('item:13',13,'{"id":"item:13","name":"crowbar","count":"1","holder":"person:4","durability":[],"spoils_on":[],"ammunition":false} 4b179bde');
INSERT INTO "record" VALUES('item:14',14,'{"id":"item:14","name":"bandages","count":"3","holder":"person:3","durability":[],"spoils_on":[],"ammunition":false} 61dd2150');
INSERT INTO "record" VALUES('group:16',19,'{"id":"group:16","name":"Wardens","hidden":false,"trust":"hostile","good":0,"bad":0,"notes":""} cadc1a0b');
INSERT INTO "record" VALUES('scene:19',25,NULL);
INSERT INTO "record" VALUES('night:20',26,'{"id":"night:20","day":1,"noise":15,"scent":0,"horde":6,"attackers":6,"breaches":0,"security":25} 077e44b0');
INSERT INTO "record" VALUES('day-end:21',26,'{"id":"day-end:21","day":1,"noise":15,"scent":0,"security":25} cb2ead1b');
INSERT INTO "record" VALUES('smell:22',28,'{"id":"smell:22","name":"fire","hidden":false,"scent":10,"noise":0,"dawns":0} 2d7de9f1');
INSERT INTO "record" VALUES('project:18',30,'{"id":"project:18","name":"Fence","hidden":false,"need":2,"progress":1,"kind":"","trait":"builder","materials":{"scrap-wood":"2"},"span":86400,"ready_at":172800,"last_test":"Day 2: Tomás, success","notes":""} 0ef2ef6f');
INSERT INTO "record" VALUES('scene:23',32,NULL);
INSERT INTO "record" VALUES('night:24',34,'{"id":"night:24","day":2,"noise":40,"scent":10,"horde":9,"attackers":9,"breaches":0,"security":35} cda17ecb');
INSERT INTO "record" VALUES('day-end:25',34,'{"id":"day-end:25","day":2,"noise":40,"scent":10,"security":35} e4e2a6be');
INSERT INTO "record" VALUES('smell:26',36,'{"id":"smell:26","name":"compost","hidden":false,"scent":25,"noise":0,"dawns":0} ef99e47f');
INSERT INTO "record" VALUES('scene:27',39,NULL);
INSERT INTO "record" VALUES('siege',40,'{"id":"siege","day":3,"step":"over","baseline":9,"horde":10,"special":"none","special_hp":0,"trapped":0,"screamed":0,"stopped":0,"killed":0,"adjustment":0,"settled_chance":15,"breaches":0,"overrun":false,"damage":0,"security_before":45,"largest":10} 8acfb9b6');
INSERT INTO "record" VALUES('person:2',40,'{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":219600,"woke_at":259200,"turns_at":null,"traits":["mechanic"],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":3,"counted_sleep_at":248400} 75356256');
INSERT INTO "record" VALUES('person:3',40,'{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":219600,"woke_at":259200,"turns_at":null,"traits":["doctor"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":3,"counted_sleep_at":248400} 32864c2f');
INSERT INTO "record" VALUES('night:28',40,'{"id":"night:28","day":3,"noise":15,"scent":35,"horde":10,"attackers":10,"breaches":0,"security":45} 64ac077d');
INSERT INTO "record" VALUES('day-end:29',40,'{"id":"day-end:29","day":3,"noise":15,"scent":35,"security":45} 4950051a');
INSERT INTO "record" VALUES('group:15',42,'{"id":"group:15","name":"Millers","hidden":false,"trust":"neutral","good":2,"bad":1,"notes":""} 4be90a00');
INSERT INTO "record" VALUES('project:17',43,'{"id":"project:17","name":"Truck","hidden":false,"need":3,"progress":2,"kind":"","trait":"mechanic","materials":{"scrap-metal":"1"},"span":86400,"ready_at":345600,"last_test":"Day 4: Ben, success","notes":""} 6c54f19f');
INSERT INTO "record" VALUES('segments:30',45,'{"id":"segments:30","name":"The Wardens find the farm","hidden":true,"size":6,"filled":2} d1d09d18');
INSERT INTO "record" VALUES('item:8',47,'{"id":"item:8","name":"twine","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 6a1abd19');
INSERT INTO "record" VALUES('item:7',48,'{"id":"item:7","name":"scrap wood","count":"5","holder":null,"durability":[],"spoils_on":[],"ammunition":false} fe4c6787');
INSERT INTO "record" VALUES('item:9',48,'{"id":"item:9","name":"scrap metal","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} debad8c7');
INSERT INTO "record" VALUES('base',48,'{"id":"base","security":45,"weaknesses":["scullery door"],"perimeter":[{"name":"snare","skilled":false,"note":""},{"name":"barrier","skilled":false,"note":""}],"compromised":false,"furniture_used":true} cce328af');
INSERT INTO "record" VALUES('timer:31',49,'{"id":"timer:31","name":"Sam''s radio call","hidden":false,"at":304200,"rounds":0,"every":0} ae2d097a');
INSERT INTO "record" VALUES('person:4',50,'{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":219600,"woke_at":259200,"turns_at":null,"traits":["builder","quick"],"traumas":[],"scars":[],"bonds":[{"name":"Halloran","kind":"enemy","note":"burned his workshop","state":"held"}],"memories":0,"hope":0,"notes":"","hp":4,"max_hp":6,"treated_on":0,"treated":[],"slept_on":3,"counted_sleep_at":248400} ebb4c150');
INSERT INTO "record" VALUES('person:1',51,'{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":219600,"woke_at":259200,"turns_at":null,"traits":["strong","scout"],"traumas":[{"name":"guilt","about":["helping"],"nightmares":false}],"scars":[],"bonds":[{"name":"Sam","kind":"family","note":"her brother, last heard on the radio","state":"held"}],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":5,"max_hp":8,"treated_on":0,"treated":[],"slept_on":3,"counted_sleep_at":248400} ac3b6f94');
INSERT INTO "record" VALUES('clock',53,'{"id":"clock","now":297600,"calendar_shift":0,"dawn_at":345600} 4815a18a');
INSERT INTO "record" VALUES('serial',54,'{"id":"serial","last":32} de9dfb09');
INSERT INTO "record" VALUES('meters',55,'{"id":"meters","made":{"gunshot":40,"smash":15},"since_siege":null,"heard":["gunshot","smash"],"scent_adjustment":0,"yesterday":[[15,0],[40,10],[15,35]]} c04d9e67');
INSERT INTO "record" VALUES('scene:32',55,'{"id":"scene:32","team":null,"events":{"gunshot":1,"smash":1},"din":55} df2f2faa');
INSERT INTO "record" VALUES('last',58,'{"id":"last","result":{"total":7,"dice":[1,6]}} 5b58830a');
INSERT INTO "record" VALUES('cup',59,'{"id":"cup","seed":7,"open":8,"secret":0} df3d90e7');
INSERT INTO "record" VALUES('item:5',59,'{"id":"item:5","name":"food","count":"9","holder":null,"durability":[],"spoils_on":[],"ammunition":false} b9cadd40');
INSERT INTO "record" VALUES('item:6',61,'{"id":"item:6","name":"water","count":"11","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 5c0094cb');
CREATE TABLE tag (
	name VARCHAR NOT NULL, 
	entry INTEGER NOT NULL, 
	PRIMARY KEY (name, entry)
)
 WITHOUT ROWID

;
INSERT INTO "tag" VALUES('base',14);
INSERT INTO "tag" VALUES('base',15);
INSERT INTO "tag" VALUES('base',16);
INSERT INTO "tag" VALUES('base',26);
INSERT INTO "tag" VALUES('base',34);
INSERT INTO "tag" VALUES('base',46);
INSERT INTO "tag" VALUES('base',47);
INSERT INTO "tag" VALUES('base furniture_used',16);
INSERT INTO "tag" VALUES('base perimeter',46);
INSERT INTO "tag" VALUES('base perimeter',47);
INSERT INTO "tag" VALUES('base security',16);
INSERT INTO "tag" VALUES('base security',26);
INSERT INTO "tag" VALUES('base security',34);
INSERT INTO "tag" VALUES('base weaknesses',14);
INSERT INTO "tag" VALUES('base weaknesses',15);
INSERT INTO "tag" VALUES('base weaknesses',16);
INSERT INTO "tag" VALUES('base:',14);
INSERT INTO "tag" VALUES('base:',15);
INSERT INTO "tag" VALUES('base:',16);
INSERT INTO "tag" VALUES('base:',26);
INSERT INTO "tag" VALUES('base:',34);
INSERT INTO "tag" VALUES('base:',46);
INSERT INTO "tag" VALUES('base:',47);
INSERT INTO "tag" VALUES('clock',25);
INSERT INTO "tag" VALUES('clock',33);
INSERT INTO "tag" VALUES('clock',39);
INSERT INTO "tag" VALUES('clock',40);
INSERT INTO "tag" VALUES('clock',45);
INSERT INTO "tag" VALUES('clock',52);
INSERT INTO "tag" VALUES('clock dawn_at',25);
INSERT INTO "tag" VALUES('clock dawn_at',33);
INSERT INTO "tag" VALUES('clock dawn_at',39);
INSERT INTO "tag" VALUES('clock now',25);
INSERT INTO "tag" VALUES('clock now',33);
INSERT INTO "tag" VALUES('clock now',39);
INSERT INTO "tag" VALUES('clock now',40);
INSERT INTO "tag" VALUES('clock now',45);
INSERT INTO "tag" VALUES('clock now',52);
INSERT INTO "tag" VALUES('clock:',25);
INSERT INTO "tag" VALUES('clock:',33);
INSERT INTO "tag" VALUES('clock:',39);
INSERT INTO "tag" VALUES('clock:',40);
INSERT INTO "tag" VALUES('clock:',45);
INSERT INTO "tag" VALUES('clock:',52);
INSERT INTO "tag" VALUES('day 1',1);
INSERT INTO "tag" VALUES('day 1',2);
INSERT INTO "tag" VALUES('day 1',3);
INSERT INTO "tag" VALUES('day 1',4);
INSERT INTO "tag" VALUES('day 1',5);
INSERT INTO "tag" VALUES('day 1',6);
INSERT INTO "tag" VALUES('day 1',7);
INSERT INTO "tag" VALUES('day 1',8);
INSERT INTO "tag" VALUES('day 1',9);
INSERT INTO "tag" VALUES('day 1',10);
INSERT INTO "tag" VALUES('day 1',11);
INSERT INTO "tag" VALUES('day 1',12);
INSERT INTO "tag" VALUES('day 1',13);
INSERT INTO "tag" VALUES('day 1',14);
INSERT INTO "tag" VALUES('day 1',15);
INSERT INTO "tag" VALUES('day 1',16);
INSERT INTO "tag" VALUES('day 1',17);
INSERT INTO "tag" VALUES('day 1',18);
INSERT INTO "tag" VALUES('day 1',19);
INSERT INTO "tag" VALUES('day 1',20);
INSERT INTO "tag" VALUES('day 1',21);
INSERT INTO "tag" VALUES('day 1',22);
INSERT INTO "tag" VALUES('day 1',23);
INSERT INTO "tag" VALUES('day 1',24);
INSERT INTO "tag" VALUES('day 2',25);
INSERT INTO "tag" VALUES('day 2',26);
INSERT INTO "tag" VALUES('day 2',27);
INSERT INTO "tag" VALUES('day 2',28);
INSERT INTO "tag" VALUES('day 2',29);
INSERT INTO "tag" VALUES('day 2',30);
INSERT INTO "tag" VALUES('day 2',31);
INSERT INTO "tag" VALUES('day 2',32);
INSERT INTO "tag" VALUES('day 3',33);
INSERT INTO "tag" VALUES('day 3',34);
INSERT INTO "tag" VALUES('day 3',35);
INSERT INTO "tag" VALUES('day 3',36);
INSERT INTO "tag" VALUES('day 3',37);
INSERT INTO "tag" VALUES('day 3',38);
INSERT INTO "tag" VALUES('day 4',39);
INSERT INTO "tag" VALUES('day 4',40);
INSERT INTO "tag" VALUES('day 4',41);
INSERT INTO "tag" VALUES('day 4',42);
INSERT INTO "tag" VALUES('day 4',43);
INSERT INTO "tag" VALUES('day 4',44);
INSERT INTO "tag" VALUES('day 4',45);
INSERT INTO "tag" VALUES('day 4',46);
INSERT INTO "tag" VALUES('day 4',47);
INSERT INTO "tag" VALUES('day 4',48);
INSERT INTO "tag" VALUES('day 4',49);
INSERT INTO "tag" VALUES('day 4',50);
INSERT INTO "tag" VALUES('day 4',51);
INSERT INTO "tag" VALUES('day 4',52);
INSERT INTO "tag" VALUES('day 4',53);
INSERT INTO "tag" VALUES('day 4',54);
INSERT INTO "tag" VALUES('day 4',55);
INSERT INTO "tag" VALUES('day 4',56);
INSERT INTO "tag" VALUES('day 4',57);
INSERT INTO "tag" VALUES('day 4',58);
INSERT INTO "tag" VALUES('day 4',59);
INSERT INTO "tag" VALUES('day-end:',25);
INSERT INTO "tag" VALUES('day-end:',33);
INSERT INTO "tag" VALUES('day-end:',39);
INSERT INTO "tag" VALUES('day-end:21',25);
INSERT INTO "tag" VALUES('day-end:21 ',25);
INSERT INTO "tag" VALUES('day-end:25',33);
INSERT INTO "tag" VALUES('day-end:25 ',33);
INSERT INTO "tag" VALUES('day-end:29',39);
INSERT INTO "tag" VALUES('day-end:29 ',39);
INSERT INTO "tag" VALUES('group:',17);
INSERT INTO "tag" VALUES('group:',18);
INSERT INTO "tag" VALUES('group:',19);
INSERT INTO "tag" VALUES('group:',28);
INSERT INTO "tag" VALUES('group:',41);
INSERT INTO "tag" VALUES('group:15',17);
INSERT INTO "tag" VALUES('group:15',19);
INSERT INTO "tag" VALUES('group:15',28);
INSERT INTO "tag" VALUES('group:15',41);
INSERT INTO "tag" VALUES('group:15 ',17);
INSERT INTO "tag" VALUES('group:15 bad',28);
INSERT INTO "tag" VALUES('group:15 good',19);
INSERT INTO "tag" VALUES('group:15 good',41);
INSERT INTO "tag" VALUES('group:16',18);
INSERT INTO "tag" VALUES('group:16 ',18);
INSERT INTO "tag" VALUES('item:',9);
INSERT INTO "tag" VALUES('item:',10);
INSERT INTO "tag" VALUES('item:',11);
INSERT INTO "tag" VALUES('item:',12);
INSERT INTO "tag" VALUES('item:',13);
INSERT INTO "tag" VALUES('item:',20);
INSERT INTO "tag" VALUES('item:',21);
INSERT INTO "tag" VALUES('item:',26);
INSERT INTO "tag" VALUES('item:',34);
INSERT INTO "tag" VALUES('item:',46);
INSERT INTO "tag" VALUES('item:',47);
INSERT INTO "tag" VALUES('item:',59);
INSERT INTO "tag" VALUES('item:10',9);
INSERT INTO "tag" VALUES('item:10 ',9);
INSERT INTO "tag" VALUES('item:11',10);
INSERT INTO "tag" VALUES('item:11 ',10);
INSERT INTO "tag" VALUES('item:12',11);
INSERT INTO "tag" VALUES('item:12 ',11);
INSERT INTO "tag" VALUES('item:13',12);
INSERT INTO "tag" VALUES('item:13 ',12);
INSERT INTO "tag" VALUES('item:14',13);
INSERT INTO "tag" VALUES('item:14 ',13);
INSERT INTO "tag" VALUES('item:5',9);
INSERT INTO "tag" VALUES('item:5 ',9);
INSERT INTO "tag" VALUES('item:6',9);
INSERT INTO "tag" VALUES('item:6',59);
INSERT INTO "tag" VALUES('item:6 ',9);
INSERT INTO "tag" VALUES('item:6 count',59);
INSERT INTO "tag" VALUES('item:7',9);
INSERT INTO "tag" VALUES('item:7',21);
INSERT INTO "tag" VALUES('item:7',26);
INSERT INTO "tag" VALUES('item:7',34);
INSERT INTO "tag" VALUES('item:7',46);
INSERT INTO "tag" VALUES('item:7',47);
INSERT INTO "tag" VALUES('item:7 ',9);
INSERT INTO "tag" VALUES('item:7 count',21);
INSERT INTO "tag" VALUES('item:7 count',26);
INSERT INTO "tag" VALUES('item:7 count',34);
INSERT INTO "tag" VALUES('item:7 count',46);
INSERT INTO "tag" VALUES('item:7 count',47);
INSERT INTO "tag" VALUES('item:8',9);
INSERT INTO "tag" VALUES('item:8',46);
INSERT INTO "tag" VALUES('item:8 ',9);
INSERT INTO "tag" VALUES('item:8 count',46);
INSERT INTO "tag" VALUES('item:9',9);
INSERT INTO "tag" VALUES('item:9',20);
INSERT INTO "tag" VALUES('item:9',47);
INSERT INTO "tag" VALUES('item:9 ',9);
INSERT INTO "tag" VALUES('item:9 count',20);
INSERT INTO "tag" VALUES('item:9 count',47);
INSERT INTO "tag" VALUES('meters',23);
INSERT INTO "tag" VALUES('meters',24);
INSERT INTO "tag" VALUES('meters',25);
INSERT INTO "tag" VALUES('meters',30);
INSERT INTO "tag" VALUES('meters',31);
INSERT INTO "tag" VALUES('meters',33);
INSERT INTO "tag" VALUES('meters',37);
INSERT INTO "tag" VALUES('meters',38);
INSERT INTO "tag" VALUES('meters',39);
INSERT INTO "tag" VALUES('meters',53);
INSERT INTO "tag" VALUES('meters',54);
INSERT INTO "tag" VALUES('meters heard',23);
INSERT INTO "tag" VALUES('meters heard',24);
INSERT INTO "tag" VALUES('meters heard',30);
INSERT INTO "tag" VALUES('meters heard',31);
INSERT INTO "tag" VALUES('meters heard',37);
INSERT INTO "tag" VALUES('meters heard',38);
INSERT INTO "tag" VALUES('meters heard',53);
INSERT INTO "tag" VALUES('meters heard',54);
INSERT INTO "tag" VALUES('meters made',23);
INSERT INTO "tag" VALUES('meters made',25);
INSERT INTO "tag" VALUES('meters made',30);
INSERT INTO "tag" VALUES('meters made',33);
INSERT INTO "tag" VALUES('meters made',37);
INSERT INTO "tag" VALUES('meters made',39);
INSERT INTO "tag" VALUES('meters made',53);
INSERT INTO "tag" VALUES('meters made',54);
INSERT INTO "tag" VALUES('meters made.argument',37);
INSERT INTO "tag" VALUES('meters made.argument',39);
INSERT INTO "tag" VALUES('meters made.gunshot',30);
INSERT INTO "tag" VALUES('meters made.gunshot',33);
INSERT INTO "tag" VALUES('meters made.gunshot',53);
INSERT INTO "tag" VALUES('meters made.smash',23);
INSERT INTO "tag" VALUES('meters made.smash',25);
INSERT INTO "tag" VALUES('meters made.smash',54);
INSERT INTO "tag" VALUES('meters yesterday',25);
INSERT INTO "tag" VALUES('meters yesterday',33);
INSERT INTO "tag" VALUES('meters yesterday',39);
INSERT INTO "tag" VALUES('meters:',23);
INSERT INTO "tag" VALUES('meters:',24);
INSERT INTO "tag" VALUES('meters:',25);
INSERT INTO "tag" VALUES('meters:',30);
INSERT INTO "tag" VALUES('meters:',31);
INSERT INTO "tag" VALUES('meters:',33);
INSERT INTO "tag" VALUES('meters:',37);
INSERT INTO "tag" VALUES('meters:',38);
INSERT INTO "tag" VALUES('meters:',39);
INSERT INTO "tag" VALUES('meters:',53);
INSERT INTO "tag" VALUES('meters:',54);
INSERT INTO "tag" VALUES('night:',25);
INSERT INTO "tag" VALUES('night:',33);
INSERT INTO "tag" VALUES('night:',39);
INSERT INTO "tag" VALUES('night:20',25);
INSERT INTO "tag" VALUES('night:20 ',25);
INSERT INTO "tag" VALUES('night:24',33);
INSERT INTO "tag" VALUES('night:24 ',33);
INSERT INTO "tag" VALUES('night:28',39);
INSERT INTO "tag" VALUES('night:28 ',39);
INSERT INTO "tag" VALUES('person:',1);
INSERT INTO "tag" VALUES('person:',2);
INSERT INTO "tag" VALUES('person:',3);
INSERT INTO "tag" VALUES('person:',4);
INSERT INTO "tag" VALUES('person:',5);
INSERT INTO "tag" VALUES('person:',6);
INSERT INTO "tag" VALUES('person:',7);
INSERT INTO "tag" VALUES('person:',8);
INSERT INTO "tag" VALUES('person:',25);
INSERT INTO "tag" VALUES('person:',32);
INSERT INTO "tag" VALUES('person:',33);
INSERT INTO "tag" VALUES('person:',39);
INSERT INTO "tag" VALUES('person:',49);
INSERT INTO "tag" VALUES('person:',50);
INSERT INTO "tag" VALUES('person:1',1);
INSERT INTO "tag" VALUES('person:1',5);
INSERT INTO "tag" VALUES('person:1',6);
INSERT INTO "tag" VALUES('person:1',10);
INSERT INTO "tag" VALUES('person:1',11);
INSERT INTO "tag" VALUES('person:1',25);
INSERT INTO "tag" VALUES('person:1',32);
INSERT INTO "tag" VALUES('person:1',33);
INSERT INTO "tag" VALUES('person:1',39);
INSERT INTO "tag" VALUES('person:1',50);
INSERT INTO "tag" VALUES('person:1',53);
INSERT INTO "tag" VALUES('person:1 ',1);
INSERT INTO "tag" VALUES('person:1 bonds',6);
INSERT INTO "tag" VALUES('person:1 counted_sleep_at',25);
INSERT INTO "tag" VALUES('person:1 counted_sleep_at',33);
INSERT INTO "tag" VALUES('person:1 counted_sleep_at',39);
INSERT INTO "tag" VALUES('person:1 hp',50);
INSERT INTO "tag" VALUES('person:1 notes',5);
INSERT INTO "tag" VALUES('person:1 slept_from',25);
INSERT INTO "tag" VALUES('person:1 slept_from',33);
INSERT INTO "tag" VALUES('person:1 slept_from',39);
INSERT INTO "tag" VALUES('person:1 slept_on',25);
INSERT INTO "tag" VALUES('person:1 slept_on',33);
INSERT INTO "tag" VALUES('person:1 slept_on',39);
INSERT INTO "tag" VALUES('person:1 traumas',32);
INSERT INTO "tag" VALUES('person:1 woke_at',25);
INSERT INTO "tag" VALUES('person:1 woke_at',33);
INSERT INTO "tag" VALUES('person:1 woke_at',39);
INSERT INTO "tag" VALUES('person:2',2);
INSERT INTO "tag" VALUES('person:2',7);
INSERT INTO "tag" VALUES('person:2',22);
INSERT INTO "tag" VALUES('person:2',25);
INSERT INTO "tag" VALUES('person:2',33);
INSERT INTO "tag" VALUES('person:2',36);
INSERT INTO "tag" VALUES('person:2',39);
INSERT INTO "tag" VALUES('person:2',42);
INSERT INTO "tag" VALUES('person:2 ',2);
INSERT INTO "tag" VALUES('person:2 bonds',7);
INSERT INTO "tag" VALUES('person:2 counted_sleep_at',25);
INSERT INTO "tag" VALUES('person:2 counted_sleep_at',33);
INSERT INTO "tag" VALUES('person:2 counted_sleep_at',39);
INSERT INTO "tag" VALUES('person:2 slept_from',25);
INSERT INTO "tag" VALUES('person:2 slept_from',33);
INSERT INTO "tag" VALUES('person:2 slept_from',39);
INSERT INTO "tag" VALUES('person:2 slept_on',25);
INSERT INTO "tag" VALUES('person:2 slept_on',33);
INSERT INTO "tag" VALUES('person:2 slept_on',39);
INSERT INTO "tag" VALUES('person:2 woke_at',25);
INSERT INTO "tag" VALUES('person:2 woke_at',33);
INSERT INTO "tag" VALUES('person:2 woke_at',39);
INSERT INTO "tag" VALUES('person:3',3);
INSERT INTO "tag" VALUES('person:3',13);
INSERT INTO "tag" VALUES('person:3',25);
INSERT INTO "tag" VALUES('person:3',33);
INSERT INTO "tag" VALUES('person:3',39);
INSERT INTO "tag" VALUES('person:3 ',3);
INSERT INTO "tag" VALUES('person:3 counted_sleep_at',25);
INSERT INTO "tag" VALUES('person:3 counted_sleep_at',33);
INSERT INTO "tag" VALUES('person:3 counted_sleep_at',39);
INSERT INTO "tag" VALUES('person:3 slept_from',25);
INSERT INTO "tag" VALUES('person:3 slept_from',33);
INSERT INTO "tag" VALUES('person:3 slept_from',39);
INSERT INTO "tag" VALUES('person:3 slept_on',25);
INSERT INTO "tag" VALUES('person:3 slept_on',33);
INSERT INTO "tag" VALUES('person:3 slept_on',39);
INSERT INTO "tag" VALUES('person:3 woke_at',25);
INSERT INTO "tag" VALUES('person:3 woke_at',33);
INSERT INTO "tag" VALUES('person:3 woke_at',39);
INSERT INTO "tag" VALUES('person:4',4);
INSERT INTO "tag" VALUES('person:4',8);
INSERT INTO "tag" VALUES('person:4',12);
INSERT INTO "tag" VALUES('person:4',25);
INSERT INTO "tag" VALUES('person:4',29);
INSERT INTO "tag" VALUES('person:4',33);
INSERT INTO "tag" VALUES('person:4',39);
INSERT INTO "tag" VALUES('person:4',46);
INSERT INTO "tag" VALUES('person:4',49);
INSERT INTO "tag" VALUES('person:4 ',4);
INSERT INTO "tag" VALUES('person:4 bonds',8);
INSERT INTO "tag" VALUES('person:4 counted_sleep_at',25);
INSERT INTO "tag" VALUES('person:4 counted_sleep_at',33);
INSERT INTO "tag" VALUES('person:4 counted_sleep_at',39);
INSERT INTO "tag" VALUES('person:4 hp',49);
INSERT INTO "tag" VALUES('person:4 slept_from',25);
INSERT INTO "tag" VALUES('person:4 slept_from',33);
INSERT INTO "tag" VALUES('person:4 slept_from',39);
INSERT INTO "tag" VALUES('person:4 slept_on',25);
INSERT INTO "tag" VALUES('person:4 slept_on',33);
INSERT INTO "tag" VALUES('person:4 slept_on',39);
INSERT INTO "tag" VALUES('person:4 woke_at',25);
INSERT INTO "tag" VALUES('person:4 woke_at',33);
INSERT INTO "tag" VALUES('person:4 woke_at',39);
INSERT INTO "tag" VALUES('project:',20);
INSERT INTO "tag" VALUES('project:',21);
INSERT INTO "tag" VALUES('project:',22);
INSERT INTO "tag" VALUES('project:',29);
INSERT INTO "tag" VALUES('project:',36);
INSERT INTO "tag" VALUES('project:',42);
INSERT INTO "tag" VALUES('project:17',20);
INSERT INTO "tag" VALUES('project:17',22);
INSERT INTO "tag" VALUES('project:17',36);
INSERT INTO "tag" VALUES('project:17',42);
INSERT INTO "tag" VALUES('project:17 ',20);
INSERT INTO "tag" VALUES('project:17 last_test',22);
INSERT INTO "tag" VALUES('project:17 last_test',36);
INSERT INTO "tag" VALUES('project:17 last_test',42);
INSERT INTO "tag" VALUES('project:17 progress',22);
INSERT INTO "tag" VALUES('project:17 progress',42);
INSERT INTO "tag" VALUES('project:17 ready_at',22);
INSERT INTO "tag" VALUES('project:17 ready_at',36);
INSERT INTO "tag" VALUES('project:17 ready_at',42);
INSERT INTO "tag" VALUES('project:18',21);
INSERT INTO "tag" VALUES('project:18',29);
INSERT INTO "tag" VALUES('project:18 ',21);
INSERT INTO "tag" VALUES('project:18 last_test',29);
INSERT INTO "tag" VALUES('project:18 progress',29);
INSERT INTO "tag" VALUES('project:18 ready_at',29);
INSERT INTO "tag" VALUES('rule d6',1);
INSERT INTO "tag" VALUES('rule d6',2);
INSERT INTO "tag" VALUES('rule d6',3);
INSERT INTO "tag" VALUES('rule d6',4);
INSERT INTO "tag" VALUES('rule d6',22);
INSERT INTO "tag" VALUES('rule d6',29);
INSERT INTO "tag" VALUES('rule d6',36);
INSERT INTO "tag" VALUES('rule d6',42);
INSERT INTO "tag" VALUES('rule d6.test',1);
INSERT INTO "tag" VALUES('rule d6.test',2);
INSERT INTO "tag" VALUES('rule d6.test',3);
INSERT INTO "tag" VALUES('rule d6.test',4);
INSERT INTO "tag" VALUES('rule d6.test',22);
INSERT INTO "tag" VALUES('rule d6.test',29);
INSERT INTO "tag" VALUES('rule d6.test',36);
INSERT INTO "tag" VALUES('rule d6.test',42);
INSERT INTO "tag" VALUES('rule gritty',6);
INSERT INTO "tag" VALUES('rule gritty',7);
INSERT INTO "tag" VALUES('rule gritty',8);
INSERT INTO "tag" VALUES('rule gritty',17);
INSERT INTO "tag" VALUES('rule gritty',18);
INSERT INTO "tag" VALUES('rule gritty',19);
INSERT INTO "tag" VALUES('rule gritty',20);
INSERT INTO "tag" VALUES('rule gritty',21);
INSERT INTO "tag" VALUES('rule gritty',22);
INSERT INTO "tag" VALUES('rule gritty',24);
INSERT INTO "tag" VALUES('rule gritty',28);
INSERT INTO "tag" VALUES('rule gritty',29);
INSERT INTO "tag" VALUES('rule gritty',31);
INSERT INTO "tag" VALUES('rule gritty',32);
INSERT INTO "tag" VALUES('rule gritty',36);
INSERT INTO "tag" VALUES('rule gritty',38);
INSERT INTO "tag" VALUES('rule gritty',41);
INSERT INTO "tag" VALUES('rule gritty',42);
INSERT INTO "tag" VALUES('rule gritty.bonds',6);
INSERT INTO "tag" VALUES('rule gritty.bonds',7);
INSERT INTO "tag" VALUES('rule gritty.bonds',8);
INSERT INTO "tag" VALUES('rule gritty.projects',20);
INSERT INTO "tag" VALUES('rule gritty.projects',21);
INSERT INTO "tag" VALUES('rule gritty.projects',22);
INSERT INTO "tag" VALUES('rule gritty.projects',29);
INSERT INTO "tag" VALUES('rule gritty.projects',36);
INSERT INTO "tag" VALUES('rule gritty.projects',42);
INSERT INTO "tag" VALUES('rule gritty.trauma',32);
INSERT INTO "tag" VALUES('rule gritty.trust',17);
INSERT INTO "tag" VALUES('rule gritty.trust',18);
INSERT INTO "tag" VALUES('rule gritty.trust',19);
INSERT INTO "tag" VALUES('rule gritty.trust',28);
INSERT INTO "tag" VALUES('rule gritty.trust',41);
INSERT INTO "tag" VALUES('rule gritty.walkers',24);
INSERT INTO "tag" VALUES('rule gritty.walkers',31);
INSERT INTO "tag" VALUES('rule gritty.walkers',38);
INSERT INTO "tag" VALUES('rule public',1);
INSERT INTO "tag" VALUES('rule public',2);
INSERT INTO "tag" VALUES('rule public',3);
INSERT INTO "tag" VALUES('rule public',4);
INSERT INTO "tag" VALUES('rule public',6);
INSERT INTO "tag" VALUES('rule public',7);
INSERT INTO "tag" VALUES('rule public',8);
INSERT INTO "tag" VALUES('rule public',10);
INSERT INTO "tag" VALUES('rule public',11);
INSERT INTO "tag" VALUES('rule public',12);
INSERT INTO "tag" VALUES('rule public',13);
INSERT INTO "tag" VALUES('rule public',14);
INSERT INTO "tag" VALUES('rule public',15);
INSERT INTO "tag" VALUES('rule public',16);
INSERT INTO "tag" VALUES('rule public',20);
INSERT INTO "tag" VALUES('rule public',21);
INSERT INTO "tag" VALUES('rule public',22);
INSERT INTO "tag" VALUES('rule public',23);
INSERT INTO "tag" VALUES('rule public',25);
INSERT INTO "tag" VALUES('rule public',26);
INSERT INTO "tag" VALUES('rule public',29);
INSERT INTO "tag" VALUES('rule public',30);
INSERT INTO "tag" VALUES('rule public',32);
INSERT INTO "tag" VALUES('rule public',33);
INSERT INTO "tag" VALUES('rule public',34);
INSERT INTO "tag" VALUES('rule public',36);
INSERT INTO "tag" VALUES('rule public',37);
INSERT INTO "tag" VALUES('rule public',39);
INSERT INTO "tag" VALUES('rule public',40);
INSERT INTO "tag" VALUES('rule public',42);
INSERT INTO "tag" VALUES('rule public',45);
INSERT INTO "tag" VALUES('rule public',46);
INSERT INTO "tag" VALUES('rule public',47);
INSERT INTO "tag" VALUES('rule public',48);
INSERT INTO "tag" VALUES('rule public',49);
INSERT INTO "tag" VALUES('rule public',50);
INSERT INTO "tag" VALUES('rule public',52);
INSERT INTO "tag" VALUES('rule public',53);
INSERT INTO "tag" VALUES('rule public',54);
INSERT INTO "tag" VALUES('rule public',56);
INSERT INTO "tag" VALUES('rule public',57);
INSERT INTO "tag" VALUES('rule siege',14);
INSERT INTO "tag" VALUES('rule siege',15);
INSERT INTO "tag" VALUES('rule siege',16);
INSERT INTO "tag" VALUES('rule siege',23);
INSERT INTO "tag" VALUES('rule siege',25);
INSERT INTO "tag" VALUES('rule siege',26);
INSERT INTO "tag" VALUES('rule siege',27);
INSERT INTO "tag" VALUES('rule siege',30);
INSERT INTO "tag" VALUES('rule siege',33);
INSERT INTO "tag" VALUES('rule siege',34);
INSERT INTO "tag" VALUES('rule siege',35);
INSERT INTO "tag" VALUES('rule siege',37);
INSERT INTO "tag" VALUES('rule siege',39);
INSERT INTO "tag" VALUES('rule siege',46);
INSERT INTO "tag" VALUES('rule siege',47);
INSERT INTO "tag" VALUES('rule siege',53);
INSERT INTO "tag" VALUES('rule siege',54);
INSERT INTO "tag" VALUES('rule siege.breach',25);
INSERT INTO "tag" VALUES('rule siege.breach',33);
INSERT INTO "tag" VALUES('rule siege.breach',39);
INSERT INTO "tag" VALUES('rule siege.horde',25);
INSERT INTO "tag" VALUES('rule siege.horde',33);
INSERT INTO "tag" VALUES('rule siege.horde',39);
INSERT INTO "tag" VALUES('rule siege.noise',23);
INSERT INTO "tag" VALUES('rule siege.noise',25);
INSERT INTO "tag" VALUES('rule siege.noise',30);
INSERT INTO "tag" VALUES('rule siege.noise',33);
INSERT INTO "tag" VALUES('rule siege.noise',37);
INSERT INTO "tag" VALUES('rule siege.noise',39);
INSERT INTO "tag" VALUES('rule siege.noise',53);
INSERT INTO "tag" VALUES('rule siege.noise',54);
INSERT INTO "tag" VALUES('rule siege.perimeter',46);
INSERT INTO "tag" VALUES('rule siege.perimeter',47);
INSERT INTO "tag" VALUES('rule siege.scent',27);
INSERT INTO "tag" VALUES('rule siege.scent',35);
INSERT INTO "tag" VALUES('rule siege.security',14);
INSERT INTO "tag" VALUES('rule siege.security',15);
INSERT INTO "tag" VALUES('rule siege.security',16);
INSERT INTO "tag" VALUES('rule siege.security',26);
INSERT INTO "tag" VALUES('rule siege.security',34);
INSERT INTO "tag" VALUES('rule table',5);
INSERT INTO "tag" VALUES('rule table',9);
INSERT INTO "tag" VALUES('rule table',10);
INSERT INTO "tag" VALUES('rule table',11);
INSERT INTO "tag" VALUES('rule table',12);
INSERT INTO "tag" VALUES('rule table',13);
INSERT INTO "tag" VALUES('rule table',23);
INSERT INTO "tag" VALUES('rule table',25);
INSERT INTO "tag" VALUES('rule table',30);
INSERT INTO "tag" VALUES('rule table',33);
INSERT INTO "tag" VALUES('rule table',37);
INSERT INTO "tag" VALUES('rule table',39);
INSERT INTO "tag" VALUES('rule table',40);
INSERT INTO "tag" VALUES('rule table',43);
INSERT INTO "tag" VALUES('rule table',44);
INSERT INTO "tag" VALUES('rule table',45);
INSERT INTO "tag" VALUES('rule table',46);
INSERT INTO "tag" VALUES('rule table',48);
INSERT INTO "tag" VALUES('rule table',49);
INSERT INTO "tag" VALUES('rule table',50);
INSERT INTO "tag" VALUES('rule table',51);
INSERT INTO "tag" VALUES('rule table',52);
INSERT INTO "tag" VALUES('rule table',53);
INSERT INTO "tag" VALUES('rule table',54);
INSERT INTO "tag" VALUES('rule table',55);
INSERT INTO "tag" VALUES('rule table',56);
INSERT INTO "tag" VALUES('rule table',57);
INSERT INTO "tag" VALUES('rule table',58);
INSERT INTO "tag" VALUES('rule table',59);
INSERT INTO "tag" VALUES('rule table.clock',25);
INSERT INTO "tag" VALUES('rule table.clock',33);
INSERT INTO "tag" VALUES('rule table.clock',39);
INSERT INTO "tag" VALUES('rule table.clock',40);
INSERT INTO "tag" VALUES('rule table.clock',45);
INSERT INTO "tag" VALUES('rule table.clock',52);
INSERT INTO "tag" VALUES('rule table.corrections',5);
INSERT INTO "tag" VALUES('rule table.corrections',9);
INSERT INTO "tag" VALUES('rule table.corrections',59);
INSERT INTO "tag" VALUES('rule table.dice',56);
INSERT INTO "tag" VALUES('rule table.dice',57);
INSERT INTO "tag" VALUES('rule table.effort',46);
INSERT INTO "tag" VALUES('rule table.harm',49);
INSERT INTO "tag" VALUES('rule table.harm',50);
INSERT INTO "tag" VALUES('rule table.mend',55);
INSERT INTO "tag" VALUES('rule table.mend',58);
INSERT INTO "tag" VALUES('rule table.night',25);
INSERT INTO "tag" VALUES('rule table.night',33);
INSERT INTO "tag" VALUES('rule table.night',39);
INSERT INTO "tag" VALUES('rule table.noise',23);
INSERT INTO "tag" VALUES('rule table.noise',30);
INSERT INTO "tag" VALUES('rule table.noise',37);
INSERT INTO "tag" VALUES('rule table.noise',53);
INSERT INTO "tag" VALUES('rule table.noise',54);
INSERT INTO "tag" VALUES('rule table.notes',51);
INSERT INTO "tag" VALUES('rule table.stock',10);
INSERT INTO "tag" VALUES('rule table.stock',11);
INSERT INTO "tag" VALUES('rule table.stock',12);
INSERT INTO "tag" VALUES('rule table.stock',13);
INSERT INTO "tag" VALUES('rule table.timers',43);
INSERT INTO "tag" VALUES('rule table.timers',44);
INSERT INTO "tag" VALUES('rule table.timers',48);
INSERT INTO "tag" VALUES('scene:',23);
INSERT INTO "tag" VALUES('scene:',24);
INSERT INTO "tag" VALUES('scene:',30);
INSERT INTO "tag" VALUES('scene:',31);
INSERT INTO "tag" VALUES('scene:',37);
INSERT INTO "tag" VALUES('scene:',38);
INSERT INTO "tag" VALUES('scene:',53);
INSERT INTO "tag" VALUES('scene:',54);
INSERT INTO "tag" VALUES('scene:19',23);
INSERT INTO "tag" VALUES('scene:19',24);
INSERT INTO "tag" VALUES('scene:19 ',23);
INSERT INTO "tag" VALUES('scene:19 ',24);
INSERT INTO "tag" VALUES('scene:23',30);
INSERT INTO "tag" VALUES('scene:23',31);
INSERT INTO "tag" VALUES('scene:23 ',30);
INSERT INTO "tag" VALUES('scene:23 ',31);
INSERT INTO "tag" VALUES('scene:27',37);
INSERT INTO "tag" VALUES('scene:27',38);
INSERT INTO "tag" VALUES('scene:27 ',37);
INSERT INTO "tag" VALUES('scene:27 ',38);
INSERT INTO "tag" VALUES('scene:32',53);
INSERT INTO "tag" VALUES('scene:32',54);
INSERT INTO "tag" VALUES('scene:32 ',53);
INSERT INTO "tag" VALUES('scene:32 din',54);
INSERT INTO "tag" VALUES('scene:32 events',54);
INSERT INTO "tag" VALUES('scene:32 events.smash',54);
INSERT INTO "tag" VALUES('segments:',43);
INSERT INTO "tag" VALUES('segments:',44);
INSERT INTO "tag" VALUES('segments:30',43);
INSERT INTO "tag" VALUES('segments:30',44);
INSERT INTO "tag" VALUES('segments:30 ',43);
INSERT INTO "tag" VALUES('segments:30 filled',44);
INSERT INTO "tag" VALUES('siege',25);
INSERT INTO "tag" VALUES('siege',33);
INSERT INTO "tag" VALUES('siege',39);
INSERT INTO "tag" VALUES('siege baseline',25);
INSERT INTO "tag" VALUES('siege baseline',33);
INSERT INTO "tag" VALUES('siege baseline',39);
INSERT INTO "tag" VALUES('siege day',25);
INSERT INTO "tag" VALUES('siege day',33);
INSERT INTO "tag" VALUES('siege day',39);
INSERT INTO "tag" VALUES('siege horde',25);
INSERT INTO "tag" VALUES('siege horde',33);
INSERT INTO "tag" VALUES('siege horde',39);
INSERT INTO "tag" VALUES('siege largest',25);
INSERT INTO "tag" VALUES('siege largest',33);
INSERT INTO "tag" VALUES('siege largest',39);
INSERT INTO "tag" VALUES('siege security_before',25);
INSERT INTO "tag" VALUES('siege security_before',33);
INSERT INTO "tag" VALUES('siege security_before',39);
INSERT INTO "tag" VALUES('siege settled_chance',25);
INSERT INTO "tag" VALUES('siege settled_chance',33);
INSERT INTO "tag" VALUES('siege:',25);
INSERT INTO "tag" VALUES('siege:',33);
INSERT INTO "tag" VALUES('siege:',39);
INSERT INTO "tag" VALUES('smell:',27);
INSERT INTO "tag" VALUES('smell:',35);
INSERT INTO "tag" VALUES('smell:22',27);
INSERT INTO "tag" VALUES('smell:22 ',27);
INSERT INTO "tag" VALUES('smell:26',35);
INSERT INTO "tag" VALUES('smell:26 ',35);
INSERT INTO "tag" VALUES('timer:',48);
INSERT INTO "tag" VALUES('timer:31',48);
INSERT INTO "tag" VALUES('timer:31 ',48);
CREATE TABLE touch (
	entry INTEGER NOT NULL, 
	record VARCHAR NOT NULL, 
	"before" VARCHAR, 
	"after" VARCHAR, 
	PRIMARY KEY (entry, record)
);
INSERT INTO "touch" VALUES(1,'serial','{"id":"serial","last":0} e441b374','{"id":"serial","last":1} fd5a8235');
INSERT INTO "touch" VALUES(1,'person:1',NULL,'{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["strong","scout"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} c16f1ce2');
INSERT INTO "touch" VALUES(2,'serial','{"id":"serial","last":1} fd5a8235','{"id":"serial","last":2} d677d1f6');
INSERT INTO "touch" VALUES(2,'person:2',NULL,'{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["mechanic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} 0315aeb1');
INSERT INTO "touch" VALUES(3,'serial','{"id":"serial","last":2} d677d1f6','{"id":"serial","last":3} cf6ce0b7');
INSERT INTO "touch" VALUES(3,'person:3',NULL,'{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["doctor"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} 0cfaf6d5');
INSERT INTO "touch" VALUES(4,'serial','{"id":"serial","last":3} cf6ce0b7','{"id":"serial","last":4} 802d7670');
INSERT INTO "touch" VALUES(4,'person:4',NULL,'{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["builder","quick"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} 8cb123e6');
INSERT INTO "touch" VALUES(5,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["strong","scout"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} c16f1ce2','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["strong","scout"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} 5543a9b5');
INSERT INTO "touch" VALUES(6,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["strong","scout"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} 5543a9b5','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["strong","scout"],"traumas":[],"scars":[],"bonds":[{"name":"Sam","kind":"family","note":"her brother, last heard on the radio","state":"held"}],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} de661fc8');
INSERT INTO "touch" VALUES(7,'person:2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["mechanic"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} 0315aeb1','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["mechanic"],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} 37b884e2');
INSERT INTO "touch" VALUES(8,'person:4','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["builder","quick"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} 8cb123e6','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["builder","quick"],"traumas":[],"scars":[],"bonds":[{"name":"Halloran","kind":"enemy","note":"burned his workshop","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} f1d51e57');
INSERT INTO "touch" VALUES(9,'serial','{"id":"serial","last":4} 802d7670','{"id":"serial","last":10} ef2f4de5');
INSERT INTO "touch" VALUES(9,'item:5',NULL,'{"id":"item:5","name":"food","count":"9","holder":null,"durability":[],"spoils_on":[],"ammunition":false} b9cadd40');
INSERT INTO "touch" VALUES(9,'item:6',NULL,'{"id":"item:6","name":"water","count":"11","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 5c0094cb');
INSERT INTO "touch" VALUES(9,'item:7',NULL,'{"id":"item:7","name":"scrap wood","count":"12","holder":null,"durability":[],"spoils_on":[],"ammunition":false} b1b11a58');
INSERT INTO "touch" VALUES(9,'item:8',NULL,'{"id":"item:8","name":"twine","count":"4","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 7e3d0c13');
INSERT INTO "touch" VALUES(9,'item:9',NULL,'{"id":"item:9","name":"scrap metal","count":"5","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 47dc8d95');
INSERT INTO "touch" VALUES(9,'item:10',NULL,'{"id":"item:10","name":"fuel","count":"2","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 4e9eb23e');
INSERT INTO "touch" VALUES(10,'serial','{"id":"serial","last":10} ef2f4de5','{"id":"serial","last":11} f6347ca4');
INSERT INTO "touch" VALUES(10,'item:11',NULL,'{"id":"item:11","name":"pistol","count":"1","holder":"person:1","durability":[],"spoils_on":[],"ammunition":false} 975abc00');
INSERT INTO "touch" VALUES(11,'serial','{"id":"serial","last":11} f6347ca4','{"id":"serial","last":12} dd192f67');
INSERT INTO "touch" VALUES(11,'item:12',NULL,'{"id":"item:12","name":"pistol rounds","count":"6","holder":"person:1","durability":[],"spoils_on":[],"ammunition":false} beee9765');
INSERT INTO "touch" VALUES(12,'serial','{"id":"serial","last":12} dd192f67','{"id":"serial","last":13} c4021e26');
INSERT INTO "touch" VALUES(12,'item:13',NULL,'{"id":"item:13","name":"crowbar","count":"1","holder":"person:4","durability":[],"spoils_on":[],"ammunition":false} 4b179bde');
INSERT INTO "touch" VALUES(13,'serial','{"id":"serial","last":13} c4021e26','{"id":"serial","last":14} 8b4388e1');
INSERT INTO "touch" VALUES(13,'item:14',NULL,'{"id":"item:14","name":"bandages","count":"3","holder":"person:3","durability":[],"spoils_on":[],"ammunition":false} 61dd2150');
INSERT INTO "touch" VALUES(14,'base','{"id":"base","security":15,"weaknesses":[],"perimeter":[],"compromised":false,"furniture_used":false} 6dcc47f1','{"id":"base","security":15,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":false} f640f595');
INSERT INTO "touch" VALUES(15,'base','{"id":"base","security":15,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":false} f640f595','{"id":"base","security":15,"weaknesses":["scullery door","cellar hatch"],"perimeter":[],"compromised":false,"furniture_used":false} 16a187c0');
INSERT INTO "touch" VALUES(16,'base','{"id":"base","security":15,"weaknesses":["scullery door","cellar hatch"],"perimeter":[],"compromised":false,"furniture_used":false} 16a187c0','{"id":"base","security":25,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":true} 29ac8d8c');
INSERT INTO "touch" VALUES(17,'serial','{"id":"serial","last":14} 8b4388e1','{"id":"serial","last":15} 9258b9a0');
INSERT INTO "touch" VALUES(17,'group:15',NULL,'{"id":"group:15","name":"Millers","hidden":false,"trust":"neutral","good":0,"bad":0,"notes":""} 72bbd2f8');
INSERT INTO "touch" VALUES(18,'serial','{"id":"serial","last":15} 9258b9a0','{"id":"serial","last":16} b975ea63');
INSERT INTO "touch" VALUES(18,'group:16',NULL,'{"id":"group:16","name":"Wardens","hidden":false,"trust":"hostile","good":0,"bad":0,"notes":""} cadc1a0b');
INSERT INTO "touch" VALUES(19,'group:15','{"id":"group:15","name":"Millers","hidden":false,"trust":"neutral","good":0,"bad":0,"notes":""} 72bbd2f8','{"id":"group:15","name":"Millers","hidden":false,"trust":"neutral","good":1,"bad":0,"notes":""} ed615166');
INSERT INTO "touch" VALUES(20,'serial','{"id":"serial","last":16} b975ea63','{"id":"serial","last":17} a06edb22');
INSERT INTO "touch" VALUES(20,'project:17',NULL,'{"id":"project:17","name":"Truck","hidden":false,"need":3,"progress":0,"kind":"","trait":"mechanic","materials":{"scrap-metal":"1"},"span":86400,"ready_at":0,"last_test":"","notes":""} a075d8b6');
INSERT INTO "touch" VALUES(20,'item:9','{"id":"item:9","name":"scrap metal","count":"5","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 47dc8d95','{"id":"item:9","name":"scrap metal","count":"4","holder":null,"durability":[],"spoils_on":[],"ammunition":false} ca9d69cd');
INSERT INTO "touch" VALUES(21,'serial','{"id":"serial","last":17} a06edb22','{"id":"serial","last":18} 27f6c7ed');
INSERT INTO "touch" VALUES(21,'project:18',NULL,'{"id":"project:18","name":"Fence","hidden":false,"need":2,"progress":0,"kind":"","trait":"builder","materials":{"scrap-wood":"2"},"span":86400,"ready_at":0,"last_test":"","notes":""} cfd5eaf5');
INSERT INTO "touch" VALUES(21,'item:7','{"id":"item:7","name":"scrap wood","count":"12","holder":null,"durability":[],"spoils_on":[],"ammunition":false} b1b11a58','{"id":"item:7","name":"scrap wood","count":"10","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 7043d4a9');
INSERT INTO "touch" VALUES(22,'last','{"id":"last","result":{}} a6c020fa','{"id":"last","result":{"edge":"none","outcome":"success","dice":[2,6],"progress":1}} 4592ed05');
INSERT INTO "touch" VALUES(22,'project:17','{"id":"project:17","name":"Truck","hidden":false,"need":3,"progress":0,"kind":"","trait":"mechanic","materials":{"scrap-metal":"1"},"span":86400,"ready_at":0,"last_test":"","notes":""} a075d8b6','{"id":"project:17","name":"Truck","hidden":false,"need":3,"progress":1,"kind":"","trait":"mechanic","materials":{"scrap-metal":"1"},"span":86400,"ready_at":86400,"last_test":"Day 1: Ben, success","notes":""} d439af3d');
INSERT INTO "touch" VALUES(23,'meters','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[]} 703fd6b1','{"id":"meters","made":{"smash":15},"since_siege":null,"heard":["smash"],"scent_adjustment":0,"yesterday":[]} f8a4e001');
INSERT INTO "touch" VALUES(23,'serial','{"id":"serial","last":18} 27f6c7ed','{"id":"serial","last":19} 3eedf6ac');
INSERT INTO "touch" VALUES(23,'scene:19',NULL,'{"id":"scene:19","team":null,"events":{"smash":1},"din":15} 7a97bf45');
INSERT INTO "touch" VALUES(24,'meters','{"id":"meters","made":{"smash":15},"since_siege":null,"heard":["smash"],"scent_adjustment":0,"yesterday":[]} f8a4e001','{"id":"meters","made":{"smash":15},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[]} ecac2c29');
INSERT INTO "touch" VALUES(24,'last','{"id":"last","result":{"edge":"none","outcome":"success","dice":[2,6],"progress":1}} 4592ed05','{"id":"last","result":{"outcome":"quiet","total":2}} 1ce79e51');
INSERT INTO "touch" VALUES(24,'scene:19','{"id":"scene:19","team":null,"events":{"smash":1},"din":15} 7a97bf45',NULL);
INSERT INTO "touch" VALUES(25,'clock','{"id":"clock","now":0,"calendar_shift":0,"dawn_at":86400} f9451e22','{"id":"clock","now":86400,"calendar_shift":0,"dawn_at":172800} 3cc66db5');
INSERT INTO "touch" VALUES(25,'siege','{"id":"siege","day":0,"step":"over","baseline":0,"horde":0,"special":"none","special_hp":0,"trapped":0,"screamed":0,"stopped":0,"killed":0,"adjustment":0,"settled_chance":null,"breaches":0,"overrun":false,"damage":0,"security_before":0,"largest":0} abc20ec8','{"id":"siege","day":1,"step":"over","baseline":6,"horde":6,"special":"none","special_hp":0,"trapped":0,"screamed":0,"stopped":0,"killed":0,"adjustment":0,"settled_chance":75,"breaches":0,"overrun":false,"damage":0,"security_before":25,"largest":6} 8928a519');
INSERT INTO "touch" VALUES(25,'meters','{"id":"meters","made":{"smash":15},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[]} ecac2c29','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[15,0]]} 3af44266');
INSERT INTO "touch" VALUES(25,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["strong","scout"],"traumas":[],"scars":[],"bonds":[{"name":"Sam","kind":"family","note":"her brother, last heard on the radio","state":"held"}],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} de661fc8','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":46800,"woke_at":86400,"turns_at":null,"traits":["strong","scout"],"traumas":[],"scars":[],"bonds":[{"name":"Sam","kind":"family","note":"her brother, last heard on the radio","state":"held"}],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":1,"counted_sleep_at":75600} f8fc0cca');
INSERT INTO "touch" VALUES(25,'person:2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["mechanic"],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} 37b884e2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":46800,"woke_at":86400,"turns_at":null,"traits":["mechanic"],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":1,"counted_sleep_at":75600} 7e4616a3');
INSERT INTO "touch" VALUES(25,'person:3','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["doctor"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} 0cfaf6d5','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":46800,"woke_at":86400,"turns_at":null,"traits":["doctor"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":1,"counted_sleep_at":75600} c0f67670');
INSERT INTO "touch" VALUES(25,'person:4','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":null,"woke_at":null,"turns_at":null,"traits":["builder","quick"],"traumas":[],"scars":[],"bonds":[{"name":"Halloran","kind":"enemy","note":"burned his workshop","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":0,"counted_sleep_at":0} f1d51e57','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":46800,"woke_at":86400,"turns_at":null,"traits":["builder","quick"],"traumas":[],"scars":[],"bonds":[{"name":"Halloran","kind":"enemy","note":"burned his workshop","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":1,"counted_sleep_at":75600} 007e794a');
INSERT INTO "touch" VALUES(25,'last','{"id":"last","result":{"outcome":"quiet","total":2}} 1ce79e51','{"id":"last","result":{"baseline":6,"horde":6,"special":"none","attackers":6,"breaches":0,"overrun":false,"damage":0,"chance":75,"outcome":"held"}} e3467309');
INSERT INTO "touch" VALUES(25,'serial','{"id":"serial","last":19} 3eedf6ac','{"id":"serial","last":21} f472c2fd');
INSERT INTO "touch" VALUES(25,'night:20',NULL,'{"id":"night:20","day":1,"noise":15,"scent":0,"horde":6,"attackers":6,"breaches":0,"security":25} 077e44b0');
INSERT INTO "touch" VALUES(25,'day-end:21',NULL,'{"id":"day-end:21","day":1,"noise":15,"scent":0,"security":25} cb2ead1b');
INSERT INTO "touch" VALUES(26,'item:7','{"id":"item:7","name":"scrap wood","count":"10","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 7043d4a9','{"id":"item:7","name":"scrap wood","count":"9","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 17f1cb62');
INSERT INTO "touch" VALUES(26,'base','{"id":"base","security":25,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":true} 29ac8d8c','{"id":"base","security":35,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":true} e9f5e616');
INSERT INTO "touch" VALUES(27,'serial','{"id":"serial","last":21} f472c2fd','{"id":"serial","last":22} df5f913e');
INSERT INTO "touch" VALUES(27,'smell:22',NULL,'{"id":"smell:22","name":"fire","hidden":false,"scent":10,"noise":0,"dawns":0} 2d7de9f1');
INSERT INTO "touch" VALUES(28,'group:15','{"id":"group:15","name":"Millers","hidden":false,"trust":"neutral","good":1,"bad":0,"notes":""} ed615166','{"id":"group:15","name":"Millers","hidden":false,"trust":"neutral","good":1,"bad":1,"notes":""} 30f788e3');
INSERT INTO "touch" VALUES(29,'last','{"id":"last","result":{"baseline":6,"horde":6,"special":"none","attackers":6,"breaches":0,"overrun":false,"damage":0,"chance":75,"outcome":"held"}} e3467309','{"id":"last","result":{"edge":"none","outcome":"success","dice":[5,1],"progress":1}} 2f3e1a05');
INSERT INTO "touch" VALUES(29,'project:18','{"id":"project:18","name":"Fence","hidden":false,"need":2,"progress":0,"kind":"","trait":"builder","materials":{"scrap-wood":"2"},"span":86400,"ready_at":0,"last_test":"","notes":""} cfd5eaf5','{"id":"project:18","name":"Fence","hidden":false,"need":2,"progress":1,"kind":"","trait":"builder","materials":{"scrap-wood":"2"},"span":86400,"ready_at":172800,"last_test":"Day 2: Tomás, success","notes":""} 0ef2ef6f');
INSERT INTO "touch" VALUES(30,'meters','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[15,0]]} 3af44266','{"id":"meters","made":{"gunshot":40},"since_siege":null,"heard":["gunshot"],"scent_adjustment":0,"yesterday":[[15,0]]} 070579c1');
INSERT INTO "touch" VALUES(30,'serial','{"id":"serial","last":22} df5f913e','{"id":"serial","last":23} c644a07f');
INSERT INTO "touch" VALUES(30,'scene:23',NULL,'{"id":"scene:23","team":null,"events":{"gunshot":1},"din":40} 5a1fb53d');
INSERT INTO "touch" VALUES(31,'meters','{"id":"meters","made":{"gunshot":40},"since_siege":null,"heard":["gunshot"],"scent_adjustment":0,"yesterday":[[15,0]]} 070579c1','{"id":"meters","made":{"gunshot":40},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[15,0]]} fb2f0371');
INSERT INTO "touch" VALUES(31,'last','{"id":"last","result":{"edge":"none","outcome":"success","dice":[5,1],"progress":1}} 2f3e1a05','{"id":"last","result":{"outcome":"quiet","total":3}} 1d25f466');
INSERT INTO "touch" VALUES(31,'scene:23','{"id":"scene:23","team":null,"events":{"gunshot":1},"din":40} 5a1fb53d',NULL);
INSERT INTO "touch" VALUES(32,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":46800,"woke_at":86400,"turns_at":null,"traits":["strong","scout"],"traumas":[],"scars":[],"bonds":[{"name":"Sam","kind":"family","note":"her brother, last heard on the radio","state":"held"}],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":1,"counted_sleep_at":75600} f8fc0cca','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":46800,"woke_at":86400,"turns_at":null,"traits":["strong","scout"],"traumas":[{"name":"guilt","about":["helping"],"nightmares":false}],"scars":[],"bonds":[{"name":"Sam","kind":"family","note":"her brother, last heard on the radio","state":"held"}],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":1,"counted_sleep_at":75600} 749e9b9a');
INSERT INTO "touch" VALUES(33,'clock','{"id":"clock","now":86400,"calendar_shift":0,"dawn_at":172800} 3cc66db5','{"id":"clock","now":172800,"calendar_shift":0,"dawn_at":259200} 0ed504d9');
INSERT INTO "touch" VALUES(33,'siege','{"id":"siege","day":1,"step":"over","baseline":6,"horde":6,"special":"none","special_hp":0,"trapped":0,"screamed":0,"stopped":0,"killed":0,"adjustment":0,"settled_chance":75,"breaches":0,"overrun":false,"damage":0,"security_before":25,"largest":6} 8928a519','{"id":"siege","day":2,"step":"over","baseline":8,"horde":9,"special":"none","special_hp":0,"trapped":0,"screamed":0,"stopped":0,"killed":0,"adjustment":0,"settled_chance":15,"breaches":0,"overrun":false,"damage":0,"security_before":35,"largest":9} c6a2c9b9');
INSERT INTO "touch" VALUES(33,'meters','{"id":"meters","made":{"gunshot":40},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[15,0]]} fb2f0371','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[15,0],[40,10]]} dde53bd6');
INSERT INTO "touch" VALUES(33,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":46800,"woke_at":86400,"turns_at":null,"traits":["strong","scout"],"traumas":[{"name":"guilt","about":["helping"],"nightmares":false}],"scars":[],"bonds":[{"name":"Sam","kind":"family","note":"her brother, last heard on the radio","state":"held"}],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":1,"counted_sleep_at":75600} 749e9b9a','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["strong","scout"],"traumas":[{"name":"guilt","about":["helping"],"nightmares":false}],"scars":[],"bonds":[{"name":"Sam","kind":"family","note":"her brother, last heard on the radio","state":"held"}],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":2,"counted_sleep_at":162000} e3704369');
INSERT INTO "touch" VALUES(33,'person:2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":46800,"woke_at":86400,"turns_at":null,"traits":["mechanic"],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":1,"counted_sleep_at":75600} 7e4616a3','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["mechanic"],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":2,"counted_sleep_at":162000} f9072f06');
INSERT INTO "touch" VALUES(33,'person:3','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":46800,"woke_at":86400,"turns_at":null,"traits":["doctor"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":1,"counted_sleep_at":75600} c0f67670','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["doctor"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":2,"counted_sleep_at":162000} a8acac95');
INSERT INTO "touch" VALUES(33,'person:4','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":46800,"woke_at":86400,"turns_at":null,"traits":["builder","quick"],"traumas":[],"scars":[],"bonds":[{"name":"Halloran","kind":"enemy","note":"burned his workshop","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":1,"counted_sleep_at":75600} 007e794a','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["builder","quick"],"traumas":[],"scars":[],"bonds":[{"name":"Halloran","kind":"enemy","note":"burned his workshop","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":2,"counted_sleep_at":162000} c445377c');
INSERT INTO "touch" VALUES(33,'last','{"id":"last","result":{"outcome":"quiet","total":3}} 1d25f466','{"id":"last","result":{"baseline":8,"horde":9,"special":"none","attackers":9,"breaches":0,"overrun":false,"damage":0,"chance":15,"outcome":"held"}} 548281ec');
INSERT INTO "touch" VALUES(33,'serial','{"id":"serial","last":23} c644a07f','{"id":"serial","last":25} 901e07f9');
INSERT INTO "touch" VALUES(33,'night:24',NULL,'{"id":"night:24","day":2,"noise":40,"scent":10,"horde":9,"attackers":9,"breaches":0,"security":35} cda17ecb');
INSERT INTO "touch" VALUES(33,'day-end:25',NULL,'{"id":"day-end:25","day":2,"noise":40,"scent":10,"security":35} e4e2a6be');
INSERT INTO "touch" VALUES(34,'item:7','{"id":"item:7","name":"scrap wood","count":"9","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 17f1cb62','{"id":"item:7","name":"scrap wood","count":"8","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 9ab02f3a');
INSERT INTO "touch" VALUES(34,'base','{"id":"base","security":35,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":true} e9f5e616','{"id":"base","security":45,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":true} c5e8fe13');
INSERT INTO "touch" VALUES(35,'serial','{"id":"serial","last":25} 901e07f9','{"id":"serial","last":26} bb33543a');
INSERT INTO "touch" VALUES(35,'smell:26',NULL,'{"id":"smell:26","name":"compost","hidden":false,"scent":25,"noise":0,"dawns":0} ef99e47f');
INSERT INTO "touch" VALUES(36,'last','{"id":"last","result":{"baseline":8,"horde":9,"special":"none","attackers":9,"breaches":0,"overrun":false,"damage":0,"chance":15,"outcome":"held"}} 548281ec','{"id":"last","result":{"edge":"none","outcome":"failure","dice":[1,3],"progress":1}} 2924d000');
INSERT INTO "touch" VALUES(36,'project:17','{"id":"project:17","name":"Truck","hidden":false,"need":3,"progress":1,"kind":"","trait":"mechanic","materials":{"scrap-metal":"1"},"span":86400,"ready_at":86400,"last_test":"Day 1: Ben, success","notes":""} d439af3d','{"id":"project:17","name":"Truck","hidden":false,"need":3,"progress":1,"kind":"","trait":"mechanic","materials":{"scrap-metal":"1"},"span":86400,"ready_at":259200,"last_test":"Day 3: Ben, failure","notes":""} 364873cf');
INSERT INTO "touch" VALUES(37,'meters','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[15,0],[40,10]]} dde53bd6','{"id":"meters","made":{"argument":15},"since_siege":null,"heard":["argument"],"scent_adjustment":0,"yesterday":[[15,0],[40,10]]} a413f7ef');
INSERT INTO "touch" VALUES(37,'serial','{"id":"serial","last":26} bb33543a','{"id":"serial","last":27} a228657b');
INSERT INTO "touch" VALUES(37,'scene:27',NULL,'{"id":"scene:27","team":null,"events":{"argument":1},"din":15} 663bf87b');
INSERT INTO "touch" VALUES(38,'meters','{"id":"meters","made":{"argument":15},"since_siege":null,"heard":["argument"],"scent_adjustment":0,"yesterday":[[15,0],[40,10]]} a413f7ef','{"id":"meters","made":{"argument":15},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[15,0],[40,10]]} cd0769bf');
INSERT INTO "touch" VALUES(38,'last','{"id":"last","result":{"edge":"none","outcome":"failure","dice":[1,3],"progress":1}} 2924d000','{"id":"last","result":{"outcome":"quiet","total":1}} 1ea12008');
INSERT INTO "touch" VALUES(38,'scene:27','{"id":"scene:27","team":null,"events":{"argument":1},"din":15} 663bf87b',NULL);
INSERT INTO "touch" VALUES(39,'clock','{"id":"clock","now":172800,"calendar_shift":0,"dawn_at":259200} 0ed504d9','{"id":"clock","now":259200,"calendar_shift":0,"dawn_at":345600} 48e03a90');
INSERT INTO "touch" VALUES(39,'siege','{"id":"siege","day":2,"step":"over","baseline":8,"horde":9,"special":"none","special_hp":0,"trapped":0,"screamed":0,"stopped":0,"killed":0,"adjustment":0,"settled_chance":15,"breaches":0,"overrun":false,"damage":0,"security_before":35,"largest":9} c6a2c9b9','{"id":"siege","day":3,"step":"over","baseline":9,"horde":10,"special":"none","special_hp":0,"trapped":0,"screamed":0,"stopped":0,"killed":0,"adjustment":0,"settled_chance":15,"breaches":0,"overrun":false,"damage":0,"security_before":45,"largest":10} 8acfb9b6');
INSERT INTO "touch" VALUES(39,'meters','{"id":"meters","made":{"argument":15},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[15,0],[40,10]]} cd0769bf','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[15,0],[40,10],[15,35]]} 775b30e9');
INSERT INTO "touch" VALUES(39,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["strong","scout"],"traumas":[{"name":"guilt","about":["helping"],"nightmares":false}],"scars":[],"bonds":[{"name":"Sam","kind":"family","note":"her brother, last heard on the radio","state":"held"}],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":2,"counted_sleep_at":162000} e3704369','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":219600,"woke_at":259200,"turns_at":null,"traits":["strong","scout"],"traumas":[{"name":"guilt","about":["helping"],"nightmares":false}],"scars":[],"bonds":[{"name":"Sam","kind":"family","note":"her brother, last heard on the radio","state":"held"}],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":3,"counted_sleep_at":248400} 21be577d');
INSERT INTO "touch" VALUES(39,'person:2','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["mechanic"],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":2,"counted_sleep_at":162000} f9072f06','{"id":"person:2","name":"Ben","hidden":false,"foe":false,"count":1,"letter":"b","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":219600,"woke_at":259200,"turns_at":null,"traits":["mechanic"],"traumas":[],"scars":[],"bonds":[{"name":"Ida","kind":"friend","note":"she set his arm on the first night","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":3,"counted_sleep_at":248400} 75356256');
INSERT INTO "touch" VALUES(39,'person:3','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["doctor"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":2,"counted_sleep_at":162000} a8acac95','{"id":"person:3","name":"Ida","hidden":false,"foe":false,"count":1,"letter":"i","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":219600,"woke_at":259200,"turns_at":null,"traits":["doctor"],"traumas":[],"scars":[],"bonds":[],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":3,"counted_sleep_at":248400} 32864c2f');
INSERT INTO "touch" VALUES(39,'person:4','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":133200,"woke_at":172800,"turns_at":null,"traits":["builder","quick"],"traumas":[],"scars":[],"bonds":[{"name":"Halloran","kind":"enemy","note":"burned his workshop","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":2,"counted_sleep_at":162000} c445377c','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":219600,"woke_at":259200,"turns_at":null,"traits":["builder","quick"],"traumas":[],"scars":[],"bonds":[{"name":"Halloran","kind":"enemy","note":"burned his workshop","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":3,"counted_sleep_at":248400} d3fbf17a');
INSERT INTO "touch" VALUES(39,'last','{"id":"last","result":{"outcome":"quiet","total":1}} 1ea12008','{"id":"last","result":{"baseline":9,"horde":10,"special":"none","attackers":10,"breaches":0,"overrun":false,"damage":0,"chance":15,"outcome":"held"}} e47a0044');
INSERT INTO "touch" VALUES(39,'serial','{"id":"serial","last":27} a228657b','{"id":"serial","last":29} 3cab48f5');
INSERT INTO "touch" VALUES(39,'night:28',NULL,'{"id":"night:28","day":3,"noise":15,"scent":35,"horde":10,"attackers":10,"breaches":0,"security":45} 64ac077d');
INSERT INTO "touch" VALUES(39,'day-end:29',NULL,'{"id":"day-end:29","day":3,"noise":15,"scent":35,"security":45} 4950051a');
INSERT INTO "touch" VALUES(40,'clock','{"id":"clock","now":259200,"calendar_shift":0,"dawn_at":345600} 48e03a90','{"id":"clock","now":270000,"calendar_shift":0,"dawn_at":345600} 91751b6f');
INSERT INTO "touch" VALUES(41,'group:15','{"id":"group:15","name":"Millers","hidden":false,"trust":"neutral","good":1,"bad":1,"notes":""} 30f788e3','{"id":"group:15","name":"Millers","hidden":false,"trust":"neutral","good":2,"bad":1,"notes":""} 4be90a00');
INSERT INTO "touch" VALUES(42,'last','{"id":"last","result":{"baseline":9,"horde":10,"special":"none","attackers":10,"breaches":0,"overrun":false,"damage":0,"chance":15,"outcome":"held"}} e47a0044','{"id":"last","result":{"edge":"none","outcome":"success","dice":[5,5],"progress":2}} 5e708393');
INSERT INTO "touch" VALUES(42,'project:17','{"id":"project:17","name":"Truck","hidden":false,"need":3,"progress":1,"kind":"","trait":"mechanic","materials":{"scrap-metal":"1"},"span":86400,"ready_at":259200,"last_test":"Day 3: Ben, failure","notes":""} 364873cf','{"id":"project:17","name":"Truck","hidden":false,"need":3,"progress":2,"kind":"","trait":"mechanic","materials":{"scrap-metal":"1"},"span":86400,"ready_at":345600,"last_test":"Day 4: Ben, success","notes":""} 6c54f19f');
INSERT INTO "touch" VALUES(43,'serial','{"id":"serial","last":29} 3cab48f5','{"id":"serial","last":30} ecab998b');
INSERT INTO "touch" VALUES(43,'segments:30',NULL,'{"id":"segments:30","name":"The Wardens find the farm","hidden":true,"size":6,"filled":0} e3e6ff9a');
INSERT INTO "touch" VALUES(44,'segments:30','{"id":"segments:30","name":"The Wardens find the farm","hidden":true,"size":6,"filled":0} e3e6ff9a','{"id":"segments:30","name":"The Wardens find the farm","hidden":true,"size":6,"filled":2} d1d09d18');
INSERT INTO "touch" VALUES(45,'clock','{"id":"clock","now":270000,"calendar_shift":0,"dawn_at":345600} 91751b6f','{"id":"clock","now":295200,"calendar_shift":0,"dawn_at":345600} 93cac556');
INSERT INTO "touch" VALUES(46,'item:8','{"id":"item:8","name":"twine","count":"4","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 7e3d0c13','{"id":"item:8","name":"twine","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 6a1abd19');
INSERT INTO "touch" VALUES(46,'item:7','{"id":"item:7","name":"scrap wood","count":"8","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 9ab02f3a','{"id":"item:7","name":"scrap wood","count":"7","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 3fbea976');
INSERT INTO "touch" VALUES(46,'base','{"id":"base","security":45,"weaknesses":["scullery door"],"perimeter":[],"compromised":false,"furniture_used":true} c5e8fe13','{"id":"base","security":45,"weaknesses":["scullery door"],"perimeter":[{"name":"snare","skilled":false,"note":""}],"compromised":false,"furniture_used":true} 1a25f178');
INSERT INTO "touch" VALUES(47,'item:7','{"id":"item:7","name":"scrap wood","count":"7","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 3fbea976','{"id":"item:7","name":"scrap wood","count":"5","holder":null,"durability":[],"spoils_on":[],"ammunition":false} fe4c6787');
INSERT INTO "touch" VALUES(47,'item:9','{"id":"item:9","name":"scrap metal","count":"4","holder":null,"durability":[],"spoils_on":[],"ammunition":false} ca9d69cd','{"id":"item:9","name":"scrap metal","count":"3","holder":null,"durability":[],"spoils_on":[],"ammunition":false} debad8c7');
INSERT INTO "touch" VALUES(47,'base','{"id":"base","security":45,"weaknesses":["scullery door"],"perimeter":[{"name":"snare","skilled":false,"note":""}],"compromised":false,"furniture_used":true} 1a25f178','{"id":"base","security":45,"weaknesses":["scullery door"],"perimeter":[{"name":"snare","skilled":false,"note":""},{"name":"barrier","skilled":false,"note":""}],"compromised":false,"furniture_used":true} cce328af');
INSERT INTO "touch" VALUES(48,'serial','{"id":"serial","last":30} ecab998b','{"id":"serial","last":31} f5b0a8ca');
INSERT INTO "touch" VALUES(48,'timer:31',NULL,'{"id":"timer:31","name":"Sam''s radio call","hidden":false,"at":304200,"rounds":0,"every":0} ae2d097a');
INSERT INTO "touch" VALUES(49,'person:4','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":219600,"woke_at":259200,"turns_at":null,"traits":["builder","quick"],"traumas":[],"scars":[],"bonds":[{"name":"Halloran","kind":"enemy","note":"burned his workshop","state":"held"}],"memories":0,"hope":0,"notes":"","hp":6,"max_hp":6,"treated_on":0,"treated":[],"slept_on":3,"counted_sleep_at":248400} d3fbf17a','{"id":"person:4","name":"Tomás","hidden":false,"foe":false,"count":1,"letter":"t","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":219600,"woke_at":259200,"turns_at":null,"traits":["builder","quick"],"traumas":[],"scars":[],"bonds":[{"name":"Halloran","kind":"enemy","note":"burned his workshop","state":"held"}],"memories":0,"hope":0,"notes":"","hp":4,"max_hp":6,"treated_on":0,"treated":[],"slept_on":3,"counted_sleep_at":248400} ebb4c150');
INSERT INTO "touch" VALUES(50,'person:1','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":219600,"woke_at":259200,"turns_at":null,"traits":["strong","scout"],"traumas":[{"name":"guilt","about":["helping"],"nightmares":false}],"scars":[],"bonds":[{"name":"Sam","kind":"family","note":"her brother, last heard on the radio","state":"held"}],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":8,"max_hp":8,"treated_on":0,"treated":[],"slept_on":3,"counted_sleep_at":248400} 21be577d','{"id":"person:1","name":"Mara","hidden":false,"foe":false,"count":1,"letter":"m","gone":null,"absent_since":null,"team":null,"asleep":false,"slept_from":219600,"woke_at":259200,"turns_at":null,"traits":["strong","scout"],"traumas":[{"name":"guilt","about":["helping"],"nightmares":false}],"scars":[],"bonds":[{"name":"Sam","kind":"family","note":"her brother, last heard on the radio","state":"held"}],"memories":0,"hope":0,"notes":"Led them out of the city. Does not talk about the bridge.","hp":5,"max_hp":8,"treated_on":0,"treated":[],"slept_on":3,"counted_sleep_at":248400} ac3b6f94');
INSERT INTO "touch" VALUES(52,'clock','{"id":"clock","now":295200,"calendar_shift":0,"dawn_at":345600} 93cac556','{"id":"clock","now":297600,"calendar_shift":0,"dawn_at":345600} 4815a18a');
INSERT INTO "touch" VALUES(53,'meters','{"id":"meters","made":{},"since_siege":null,"heard":[],"scent_adjustment":0,"yesterday":[[15,0],[40,10],[15,35]]} 775b30e9','{"id":"meters","made":{"gunshot":40},"since_siege":null,"heard":["gunshot"],"scent_adjustment":0,"yesterday":[[15,0],[40,10],[15,35]]} 677569ba');
INSERT INTO "touch" VALUES(53,'serial','{"id":"serial","last":31} f5b0a8ca','{"id":"serial","last":32} de9dfb09');
INSERT INTO "touch" VALUES(53,'scene:32',NULL,'{"id":"scene:32","team":null,"events":{"gunshot":1},"din":40} 0ed75284');
INSERT INTO "touch" VALUES(54,'meters','{"id":"meters","made":{"gunshot":40},"since_siege":null,"heard":["gunshot"],"scent_adjustment":0,"yesterday":[[15,0],[40,10],[15,35]]} 677569ba','{"id":"meters","made":{"gunshot":40,"smash":15},"since_siege":null,"heard":["gunshot","smash"],"scent_adjustment":0,"yesterday":[[15,0],[40,10],[15,35]]} c04d9e67');
INSERT INTO "touch" VALUES(54,'scene:32','{"id":"scene:32","team":null,"events":{"gunshot":1},"din":40} 0ed75284','{"id":"scene:32","team":null,"events":{"gunshot":1,"smash":1},"din":55} df2f2faa');
INSERT INTO "touch" VALUES(55,'cup','{"id":"cup","seed":7,"open":0,"secret":0} 853e438a','{"id":"cup","seed":7,"open":4,"secret":0} 4587291c');
INSERT INTO "touch" VALUES(56,'cup','{"id":"cup","seed":7,"open":4,"secret":0} 4587291c','{"id":"cup","seed":7,"open":6,"secret":0} 25db9c57');
INSERT INTO "touch" VALUES(56,'last','{"id":"last","result":{"edge":"none","outcome":"success","dice":[5,5],"progress":2}} 5e708393','{"id":"last","result":{"total":3,"dice":[1,2]}} 000b58da');
INSERT INTO "touch" VALUES(57,'last','{"id":"last","result":{"total":3,"dice":[1,2]}} 000b58da','{"id":"last","result":{"total":7,"dice":[1,6]}} 5b58830a');
INSERT INTO "touch" VALUES(57,'cup','{"id":"cup","seed":7,"open":6,"secret":0} 25db9c57','{"id":"cup","seed":7,"open":8,"secret":0} df3d90e7');
INSERT INTO "touch" VALUES(59,'item:6','{"id":"item:6","name":"water","count":"11","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 5c0094cb','{"id":"item:6","name":"water","count":"12","holder":null,"durability":[],"spoils_on":[],"ammunition":false} 10b3be62');
CREATE INDEX ix_record_revision ON record (revision);
CREATE INDEX touch_by_record ON touch (record, entry);
COMMIT;
