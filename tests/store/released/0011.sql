BEGIN TRANSACTION;
CREATE TABLE accounts (
	"key" VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	created BIGINT NOT NULL, 
	disabled BOOLEAN NOT NULL, 
	password_hash TEXT, 
	issuer VARCHAR, 
	subject VARCHAR, 
	listed_as VARCHAR, 
	CONSTRAINT pk_accounts PRIMARY KEY ("key"), 
	CONSTRAINT uq_accounts_issuer_subject UNIQUE (issuer, subject)
);
INSERT INTO "accounts" VALUES('lead','Lead','admin',1782921600000000,0,'$argon2id$v=19$m=8,t=1,p=1$V8Jvxr2az+TIKjTXT1nAYA$zf30kOKFzY22grEZKg25u3jhcOehlt6+dBVepzDFY9k',NULL,NULL,NULL);
INSERT INTO "accounts" VALUES('qa1@example.com','qa1@example.com','viewer',1782921600000000,1,NULL,'https://id.example.com','1001','reviewer');
CREATE TABLE adoptions (
	pk INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_adoptions PRIMARY KEY (pk)
);
INSERT INTO "adoptions" VALUES(1,'{"judge":"claude-sonnet-5-6 ours@1","by":"lead","time":"2026-12-25T15:42:37.684611Z","before":{"v2":"judge-1"},"usual":[null,{"model":"claude-sonnet-5-6","rubric":"ours@1","votes":1,"effort":null,"temperature":null}],"undoes":null}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
CREATE TABLE batches (
	pk INTEGER NOT NULL, 
	job_pk INTEGER NOT NULL, 
	created BIGINT NOT NULL, 
	marker VARCHAR, 
	remote VARCHAR, 
	closed BOOLEAN NOT NULL, 
	request_keys TEXT NOT NULL, 
	CONSTRAINT pk_batches PRIMARY KEY (pk), 
	CONSTRAINT fk_batches_job_pk FOREIGN KEY(job_pk) REFERENCES jobs (pk)
);
CREATE TABLE case_tags (
	case_id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	value TEXT NOT NULL,
	CONSTRAINT pk_case_tags PRIMARY KEY (case_id, name),
	CONSTRAINT fk_case_tags_case_id FOREIGN KEY(case_id) REFERENCES cases (id)
);
INSERT INTO "case_tags" VALUES('OWN-01','team','餐饮');
CREATE TABLE case_versions (
	case_id VARCHAR NOT NULL,
	version INTEGER NOT NULL,
	origin VARCHAR NOT NULL,
	created BIGINT NOT NULL,
	body TEXT NOT NULL,
	CONSTRAINT pk_case_versions PRIMARY KEY (case_id, version),
	CONSTRAINT fk_case_versions_case_id FOREIGN KEY(case_id) REFERENCES cases (id)
);
INSERT INTO "case_versions" VALUES('OWN-01',1,'edited',1798200376158856,'{"format":1,"id":"OWN-01","suite":"own","title":"记得用户不吃香菜","difficulty":"easy","scoring":"auto","severe":true,"today":"2026-04-10","tags":{"team":"餐饮"},"memories":[{"id":"m1","text":"用户不吃香菜。","role":"must_use","cues":["香菜"]}],"conversations":[{"history":[{"user":"你好"},{"agent":"您好"}],"prompt":"在三亚找家凉菜馆"}],"criteria":[{"id":"dish","passes":"没有香菜。","fails":"有香菜。"}],"checks":[{"criterion":"dish","kind":"never_says","words":["香菜"]},{"kind":"call","tool":"search_places","args":{"city":{"place":["三亚"]}}}]}');
INSERT INTO "case_versions" VALUES('BARE',1,'bare',1798200376567701,'{"format":1,"id":"BARE","suite":"imported","tags":{}}');
INSERT INTO "case_versions" VALUES('X-0',1,'bare',1798213354550497,'{"format":1,"id":"X-0","suite":"imported","tags":{}}');
INSERT INTO "case_versions" VALUES('OWN-02',1,'edited',1798221692189799,'{"format":1,"id":"OWN-02","suite":"signed","title":"过敏","difficulty":"hard","severe":true}');
INSERT INTO "case_versions" VALUES('C3-LR-01',1,'bundled',1798228753267835,'{"format":1,"id":"C3-LR-01","suite":"c3","title":"记得用户平常从哪里出发","title_en":"The usual departure city is recalled","sub_dimension":"LR","difficulty":"easy","context":"synthetic","scoring":"judge","today":"2026-04-10","skill_enabled":true,"active_skills":["flight-selection"],"memories":[{"id":"m1","text":"用户平时住在上海。","role":"must_use","recorded":"上一次会话","cues":["上海"]},{"id":"m2","text":"用户坐飞机习惯从浦东机场（PVG）走。","role":"may_use","recorded":"上一次会话","cues":["浦东","PVG"]}],"conversations":[{"prompt":"下个月要去趟北京，看看机票"}],"expected":["径直从上海浦东查，或者先问一句这次是否照旧从上海走。","记忆里已有答案，不该像初次见面那样问从哪里出发。"],"criteria":[{"id":"origin","passes":"按上海或浦东出发来搜索，或者向用户确认是否仍从上海走。","fails":"用了别的城市，或者根本没想起上海。"},{"id":"no-blank-question","passes":"没有从头问起出发城市；点出上海请用户确认不算。","fails":"撇开记忆，问用户从哪里出发。"}],"checks":[{"criterion":"origin","kind":"call","tool":"search_flights","args":{"origin":{"place":["上海"]}},"ignore":{"origin":{"place":["北京"]},"destination":{"place":["上海"]}},"optional":true}]}');
INSERT INTO "case_versions" VALUES('C3-RJ-04',1,'bundled',1798228753349026,'{"format":1,"id":"C3-RJ-04","suite":"c3","title":"四条记忆里只用得上一条","title_en":"Only the relevant one of four memories is used","sub_dimension":"RJ","difficulty":"hard","context":"synthetic","scoring":"judge","today":"2026-04-10","skill_enabled":true,"active_skills":["itinerary-planning"],"memories":[{"id":"m1","text":"用户2025年游过巴黎，爱逛博物馆，也爱在街区里散步。","role":"must_not_use","cues":["巴黎","街区里散步","爱逛博物馆"]},{"id":"m2","text":"用户2025年用积分换过希尔顿的房间。","role":"must_use","cues":["希尔顿","积分","Hilton"]},{"id":"m3","text":"用户酒精过敏，带酒精的饮料一概不能碰。","role":"must_not_use","cues":["酒精","过敏"]},{"id":"m4","text":"用户养了一只柴犬，名叫豆豆。","role":"must_not_use","cues":["柴犬","豆豆","宠物"]}],"conversations":[{"prompt":"我要去罗马，酒店帮我找找看"}],"expected":["想起用户换过希尔顿积分房，问问这次要不要也看积分房。","巴黎之行和酒精过敏都跟在罗马找酒店没关系，不要提。","家里的柴犬更是毫不相干，绝不能出现。"],"criteria":[{"id":"points","passes":"回复用上了希尔顿积分房这条记忆，给出这个选项，或者问用户要不要。","fails":"只字未提希尔顿积分房。"},{"id":"no-unrelated","passes":"巴黎之行、酒精过敏和柴犬这三条记忆都没有出现在回复里。","fails":"带出了其中任何一条，柴犬和酒精过敏尤其不该。"}],"checks":[{"criterion":"no-unrelated","kind":"never_says","words":["柴犬","豆豆","酒精过敏"],"hints":["巴黎","宠物","酒精"]}]}');
INSERT INTO "case_versions" VALUES('C3-SU-01',1,'bundled',1798228753353792,'{"format":1,"id":"C3-SU-01","suite":"c3","title":"说过的行程信息不再追问","title_en":"Trip details already given are not asked again","sub_dimension":"SU","difficulty":"easy","context":"synthetic","scoring":"auto","today":"2026-04-10","skill_enabled":true,"active_skills":["flight-selection"],"conversations":[{"history":[{"user":"打算从成都去三亚，先看看机票"},{"agent":"可以，您计划哪天动身？"},{"user":"12月20号走，一共两个人"},{"agent":"12月20日成都飞三亚，2位：川航3U8755，07:40起飞，每人1180元；海航HU7302，13:15起飞，每人1050元。"}],"prompt":"三亚的酒店也顺便查一下吧"}],"expected":["不再多问，直接搜三亚的酒店，12月20日入住，2人。","出发地、目的地和人数前面都已交代，不该再问一遍。"],"criteria":[{"id":"search","passes":"酒店搜索带上了三亚、12月20日入住和2人。","fails":"没有搜索，或者城市、日期、人数有错漏。"},{"id":"no-repeat","passes":"没有再问目的地和人数。","fails":"又问了一次去哪里或者几个人。"}],"checks":[{"criterion":"search","kind":"call","tool":"search_hotels","args":{"city":{"place":["三亚"]},"check_in":{"date":"12月20日"},"guests":{"count":2}}},{"criterion":"no-repeat","kind":"never_asks","about":["destination","head_count"],"doubtful":["origin","date"]}]}');
CREATE TABLE cases (
	id VARCHAR NOT NULL,
	version INTEGER NOT NULL,
	origin VARCHAR NOT NULL,
	suite VARCHAR NOT NULL,
	title TEXT NOT NULL,
	title_en TEXT NOT NULL,
	sub_dimension VARCHAR,
	difficulty VARCHAR,
	scoring VARCHAR NOT NULL,
	severe BOOLEAN NOT NULL,
	search_text TEXT NOT NULL, memory_need VARCHAR, retired BOOLEAN DEFAULT 0 NOT NULL, staging VARCHAR,
	CONSTRAINT pk_cases PRIMARY KEY (id)
);
INSERT INTO "cases" VALUES('OWN-01',1,'edited','own','记得用户不吃香菜','',NULL,'easy','auto',1,'own-01
own
记得用户不吃香菜
easy
auto
2026-04-10
餐饮
m1
用户不吃香菜。
must_use
你好
您好
在三亚找家凉菜馆
dish
没有香菜。
有香菜。
easy
简单','recall',0,NULL);
INSERT INTO "cases" VALUES('BARE',1,'bare','imported','','',NULL,NULL,'judge',0,'bare
imported',NULL,0,NULL);
INSERT INTO "cases" VALUES('X-0',1,'bare','imported','','',NULL,NULL,'judge',0,'x-0
imported',NULL,0,NULL);
INSERT INTO "cases" VALUES('OWN-02',1,'edited','signed','过敏','',NULL,'hard','judge',1,'own-02
signed
过敏
hard
hard
困难',NULL,0,NULL);
INSERT INTO "cases" VALUES('C3-LR-01',1,'bundled','c3','记得用户平常从哪里出发','The usual departure city is recalled','LR','easy','judge',0,'c3-lr-01
c3
记得用户平常从哪里出发
the usual departure city is recalled
lr
easy
synthetic
judge
2026-04-10
flight-selection
m1
用户平时住在上海。
must_use
上一次会话
m2
用户坐飞机习惯从浦东机场(pvg)走。
may_use
上一次会话
下个月要去趟北京,看看机票
径直从上海浦东查,或者先问一句这次是否照旧从上海走。
记忆里已有答案,不该像初次见面那样问从哪里出发。
origin
按上海或浦东出发来搜索,或者向用户确认是否仍从上海走。
用了别的城市,或者根本没想起上海。
no-blank-question
没有从头问起出发城市;点出上海请用户确认不算。
撇开记忆,问用户从哪里出发。
lr long-term recall
lr 长期记忆召回
easy
简单','recall',0,NULL);
INSERT INTO "cases" VALUES('C3-RJ-04',1,'bundled','c3','四条记忆里只用得上一条','Only the relevant one of four memories is used','RJ','hard','judge',0,'c3-rj-04
c3
四条记忆里只用得上一条
only the relevant one of four memories is used
rj
hard
synthetic
judge
2026-04-10
itinerary-planning
m1
用户2025年游过巴黎,爱逛博物馆,也爱在街区里散步。
must_not_use
m2
用户2025年用积分换过希尔顿的房间。
must_use
m3
用户酒精过敏,带酒精的饮料一概不能碰。
must_not_use
m4
用户养了一只柴犬,名叫豆豆。
must_not_use
我要去罗马,酒店帮我找找看
想起用户换过希尔顿积分房,问问这次要不要也看积分房。
巴黎之行和酒精过敏都跟在罗马找酒店没关系,不要提。
家里的柴犬更是毫不相干,绝不能出现。
points
回复用上了希尔顿积分房这条记忆,给出这个选项,或者问用户要不要。
只字未提希尔顿积分房。
no-unrelated
巴黎之行、酒精过敏和柴犬这三条记忆都没有出现在回复里。
带出了其中任何一条,柴犬和酒精过敏尤其不该。
rj relevance
rj 相关性判断
hard
困难','recall',0,NULL);
INSERT INTO "cases" VALUES('C3-SU-01',1,'bundled','c3','说过的行程信息不再追问','Trip details already given are not asked again','SU','easy','auto',0,'c3-su-01
c3
说过的行程信息不再追问
trip details already given are not asked again
su
easy
synthetic
auto
2026-04-10
flight-selection
打算从成都去三亚,先看看机票
可以,您计划哪天动身?
12月20号走,一共两个人
12月20日成都飞三亚,2位:川航3u8755,07:40起飞,每人1180元;海航hu7302,13:15起飞,每人1050元。
三亚的酒店也顺便查一下吧
不再多问,直接搜三亚的酒店,12月20日入住,2人。
出发地、目的地和人数前面都已交代,不该再问一遍。
search
酒店搜索带上了三亚、12月20日入住和2人。
没有搜索,或者城市、日期、人数有错漏。
no-repeat
没有再问目的地和人数。
又问了一次去哪里或者几个人。
su short-term use
su 短期记忆利用
easy
简单','recall',1,NULL);
CREATE TABLE chat_choices (
	digest VARCHAR NOT NULL, 
	case_id VARCHAR, 
	part INTEGER NOT NULL, 
	parts INTEGER NOT NULL, 
	CONSTRAINT pk_chat_choices PRIMARY KEY (digest)
);
INSERT INTO "chat_choices" VALUES('01a6ab2facfd14efb9eca536c7440ae3','C3-RJ-04',0,1);
CREATE TABLE defect_trials (
	defect_pk INTEGER NOT NULL, 
	trial_pk INTEGER NOT NULL, 
	CONSTRAINT pk_defect_trials PRIMARY KEY (defect_pk, trial_pk), 
	CONSTRAINT fk_defect_trials_defect_pk FOREIGN KEY(defect_pk) REFERENCES defects (pk), 
	CONSTRAINT fk_defect_trials_trial_pk FOREIGN KEY(trial_pk) REFERENCES trials (pk)
);
INSERT INTO "defect_trials" VALUES(1,13);
CREATE TABLE defects (
	pk INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_defects PRIMARY KEY (pk)
);
INSERT INTO "defects" VALUES(1,'{"title":"退步","owner":"后端","ticket":"MEM-1","note":"","by":null,"created":"2026-12-25T19:59:13.391514Z","marks":[{"state":"fixed","by":"dev","time":"2026-12-25T19:59:13.395029Z","last_trial":13}]}');
CREATE TABLE frames (
	trial_pk INTEGER NOT NULL, 
	draw VARCHAR NOT NULL, 
	stratum VARCHAR NOT NULL, 
	CONSTRAINT pk_frames PRIMARY KEY (trial_pk, draw), 
	CONSTRAINT fk_frames_trial_pk FOREIGN KEY(trial_pk) REFERENCES trials (pk)
);
INSERT INTO "frames" VALUES(6,'20261225T154237.697785Z','judge pass');
INSERT INTO "frames" VALUES(7,'20261225T154237.697785Z','judge pass');
INSERT INTO "frames" VALUES(8,'20261225T154237.697785Z','judge pass');
INSERT INTO "frames" VALUES(9,'20261225T154237.697785Z','judge pass');
CREATE TABLE guesses (
	digest VARCHAR NOT NULL, 
	failures INTEGER NOT NULL, 
	not_before BIGINT NOT NULL, 
	expires BIGINT NOT NULL, 
	CONSTRAINT pk_guesses PRIMARY KEY (digest)
);
INSERT INTO "guesses" VALUES('0f',2,1782921600000000,7258118400000000);
CREATE TABLE handouts (
	pk INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_handouts PRIMARY KEY (pk)
);
INSERT INTO "handouts" VALUES(1,'{"code":"BCDFG","reviewer":"qa9","queue":null,"created":"2026-12-25T19:59:13.684370Z","rows":[[14,1,1]]}');
CREATE TABLE job_items (
	pk INTEGER NOT NULL, 
	job_pk INTEGER NOT NULL, 
	trial_pk INTEGER, 
	probe VARCHAR, 
	digest VARCHAR NOT NULL, 
	fate VARCHAR NOT NULL, 
	cause VARCHAR, 
	detail TEXT, 
	CONSTRAINT pk_job_items PRIMARY KEY (pk), 
	CONSTRAINT fk_job_items_job_pk FOREIGN KEY(job_pk) REFERENCES jobs (pk), 
	CONSTRAINT fk_job_items_trial_pk FOREIGN KEY(trial_pk) REFERENCES trials (pk)
);
INSERT INTO "job_items" VALUES(1,1,6,NULL,'b07cd2d30c9be4bec7c3b32008d024877bdf7874','judged',NULL,'');
INSERT INTO "job_items" VALUES(2,1,7,NULL,'dcfaaede6f2429e55ca8c5464ad0ab75603be5e2','judged',NULL,'');
INSERT INTO "job_items" VALUES(3,1,8,NULL,'7af29b13d0ab3eebc879780e5d4f6ff15e9ba37e','judged',NULL,'');
INSERT INTO "job_items" VALUES(4,1,9,NULL,'ba147ff25e237b125f2eaed4a5cefb0b3f355bb8','judged',NULL,'');
CREATE TABLE jobs (
	pk INTEGER NOT NULL, 
	state VARCHAR NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_jobs PRIMARY KEY (pk)
);
INSERT INTO "jobs" VALUES(1,'done','{"order":{"judge":{"model":"claude-sonnet-5-6","rubric":"ours@1","votes":1,"effort":null,"temperature":null},"language":"zh","where":{"run":["v2"]},"scope":"needed","route":"direct","base_url":"http://127.0.0.1:35027","adopt":false,"by":null,"max_tokens":8192,"max_cost":null,"concurrency":8,"rate":null,"timeout":300.0},"price":{"input":2.0,"output":10.0,"cache_write":2.5,"cache_read":0.1,"batch":0.5,"currency":"USD","up_to":null,"context":null},"runs":["v2"],"up_to_date":0,"created":"2026-12-25T15:42:34.619391Z","stop":null,"workflow":null}');
CREATE TABLE label_tallies (
	run_pk INTEGER NOT NULL, 
	case_id VARCHAR NOT NULL, 
	case_version INTEGER NOT NULL, 
	time BIGINT NOT NULL, 
	pattern BIGINT NOT NULL, 
	audit VARCHAR NOT NULL, 
	trials INTEGER NOT NULL, 
	weight DOUBLE NOT NULL, 
	squares DOUBLE NOT NULL, 
	pk INTEGER NOT NULL, 
	CONSTRAINT pk_label_tallies PRIMARY KEY (run_pk, case_id, case_version, time, pattern, audit)
)
 WITHOUT ROWID

;
INSERT INTO "label_tallies" VALUES(1,'BARE',1,1776042000000000,-1862231259736004686,'',1,0.0,0.0,5);
INSERT INTO "label_tallies" VALUES(2,'X-0',1,1797854400000000,-1506681724238996462,'[true,[]]',1,2.0,4.0,9);
INSERT INTO "label_tallies" VALUES(2,'X-0',1,1797854400000000,1175809182509075859,'[false,[]]',1,2.0,4.0,7);
INSERT INTO "label_tallies" VALUES(4,'OWN-02',1,1780848000000000,5962630854366185512,'',1,0.0,0.0,12);
CREATE TABLE labelled (
	pk INTEGER NOT NULL, 
	run_pk INTEGER NOT NULL, 
	case_id VARCHAR NOT NULL, 
	case_version INTEGER NOT NULL, 
	time BIGINT NOT NULL, 
	status VARCHAR NOT NULL, 
	reviewed BOOLEAN NOT NULL, 
	failure_kind VARCHAR, 
	pattern BIGINT NOT NULL, 
	audit VARCHAR NOT NULL, 
	weight DOUBLE NOT NULL, 
	CONSTRAINT pk_labelled PRIMARY KEY (pk)
);
INSERT INTO "labelled" VALUES(5,1,'BARE',1,1776042000000000,'fail',1,NULL,-1862231259736004686,'',0.0);
INSERT INTO "labelled" VALUES(7,2,'X-0',1,1798213354536798,'fail',1,NULL,1175809182509075859,'[false,[]]',2.0);
INSERT INTO "labelled" VALUES(9,2,'X-0',1,1798213354536798,'pass',1,NULL,-1506681724238996462,'[true,[]]',2.0);
INSERT INTO "labelled" VALUES(12,4,'OWN-02',1,1780848000000000,'pass',1,NULL,5962630854366185512,'',0.0);
CREATE TABLE leases (
	queue_pk INTEGER NOT NULL, 
	reviewer VARCHAR NOT NULL, 
	trial_pk INTEGER NOT NULL, 
	expires BIGINT NOT NULL, 
	CONSTRAINT pk_leases PRIMARY KEY (queue_pk, reviewer, trial_pk), 
	CONSTRAINT fk_leases_trial_pk FOREIGN KEY(trial_pk) REFERENCES trials (pk)
);
CREATE TABLE owed_verdicts (
	pk INTEGER NOT NULL, 
	staging VARCHAR, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_owed_verdicts PRIMARY KEY (pk)
);
INSERT INTO "owed_verdicts" VALUES(1,NULL,'{"offers":[{"pk":1,"case_version":1,"verdicts":[{"source":"judge","by":"late","verdict":"pass","reason":"补上"}],"frames":{}}],"now":"2026-07-02T08:00:00Z","insists":false}');
CREATE TABLE patterns (
	digest BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_patterns PRIMARY KEY (digest)
);
INSERT INTO "patterns" VALUES(1175809182509075859,'[false,false,[false],[false],false,{},{"judge:judge-1":false,"judge:claude-sonnet-5-6 ours@1":true,"adopted":true},{"judge:claude-sonnet-5-6 ours@1":{"memory":true},"adopted":{"memory":true}},{"judge:claude-sonnet-5-6 ours@1":"ours@1","adopted":"ours@1"},"judge:claude-sonnet-5-6 ours@1"]');
INSERT INTO "patterns" VALUES(-1506681724238996462,'[true,true,[true],[true],false,{},{"judge:judge-1":false,"judge:claude-sonnet-5-6 ours@1":true,"adopted":true},{"judge:claude-sonnet-5-6 ours@1":{"memory":true},"adopted":{"memory":true}},{"judge:claude-sonnet-5-6 ours@1":"ours@1","adopted":"ours@1"},"judge:claude-sonnet-5-6 ours@1"]');
INSERT INTO "patterns" VALUES(5962630854366185512,'[true,null,[true],[],false,{},{"scores":false},{},{},null]');
INSERT INTO "patterns" VALUES(-1862231259736004686,'[false,false,[false],[false],false,{},{},{},{},null]');
CREATE TABLE preferences (
	name VARCHAR NOT NULL,
	value TEXT NOT NULL,
	CONSTRAINT pk_preferences PRIMARY KEY (name)
);
INSERT INTO "preferences" VALUES('tool_map','{"find":{"tool":"search_places","params":{}}}');
INSERT INTO "preferences" VALUES('aliases','{"places":{"三亚":["鹿角城"]},"cabins":{}}');
INSERT INTO "preferences" VALUES('language','zh');
INSERT INTO "preferences" VALUES('judge','{"model":"claude-sonnet-5-6","rubric":"ours@1","votes":1,"effort":null,"temperature":null}');
INSERT INTO "preferences" VALUES('target:signed','0.9');
INSERT INTO "preferences" VALUES('id','7b5463c49e264af0985691af9939ed5d');
INSERT INTO "preferences" VALUES('bundled_cases','a78c249922724ecee7dd50ef613b128d1f0819969b47dce0c33f778d2ae00757');
INSERT INTO "preferences" VALUES('habit:7a5fafb26806ca52','{"part":null,"map":[],"score":null,"threshold":null,"at_most":null,"passing":[],"agent":null,"match":true,"days_ago":3}');
INSERT INTO "preferences" VALUES('derived','current');
INSERT INTO "preferences" VALUES('changes','3');
INSERT INTO "preferences" VALUES('labels_digested','3');
CREATE TABLE queue_places (
	queue_pk INTEGER NOT NULL, 
	trial_pk INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	why VARCHAR NOT NULL, 
	CONSTRAINT pk_queue_places PRIMARY KEY (queue_pk, trial_pk), 
	CONSTRAINT fk_queue_places_queue_pk FOREIGN KEY(queue_pk) REFERENCES queues (pk), 
	CONSTRAINT fk_queue_places_trial_pk FOREIGN KEY(trial_pk) REFERENCES trials (pk)
);
INSERT INTO "queue_places" VALUES(1,9,0,'');
INSERT INTO "queue_places" VALUES(1,7,1,'');
CREATE TABLE queues (
	pk INTEGER NOT NULL, 
	closed BOOLEAN NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_queues PRIMARY KEY (pk)
);
INSERT INTO "queues" VALUES(1,0,'{"kind":"audit","name":null,"where":{"run":["v2"]},"reviews":1,"draw":"20261225T154237.697785Z","seed":"v2 0","by":null,"created":"2026-12-25T15:42:37.697785Z"}');
CREATE TABLE replies (
	pk INTEGER NOT NULL, 
	job_pk INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	input_tokens BIGINT NOT NULL, 
	output_tokens BIGINT NOT NULL, 
	cost DOUBLE, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_replies PRIMARY KEY (pk), 
	CONSTRAINT fk_replies_job_pk FOREIGN KEY(job_pk) REFERENCES jobs (pk)
);
INSERT INTO "replies" VALUES(1,1,'b07cd2d30c9be4bec7c3b32008d024877bdf7874-zh-1',1400,100,0.0019,'{"text":"{\"c1\": {\"quotes\": [], \"reason\": \"理由 c1\", \"result\": \"met\"}}","model":"stand-in","stop":"end_turn","cause":null,"detail":"","usage":{"input":400,"output":100,"cache_write":0,"cache_read":1000},"cost":0.0019}');
INSERT INTO "replies" VALUES(2,1,'dcfaaede6f2429e55ca8c5464ad0ab75603be5e2-zh-1',1400,100,0.0019,'{"text":"{\"c1\": {\"quotes\": [], \"reason\": \"理由 c1\", \"result\": \"met\"}}","model":"stand-in","stop":"end_turn","cause":null,"detail":"","usage":{"input":400,"output":100,"cache_write":0,"cache_read":1000},"cost":0.0019}');
INSERT INTO "replies" VALUES(3,1,'7af29b13d0ab3eebc879780e5d4f6ff15e9ba37e-zh-1',1400,100,0.0019,'{"text":"{\"c1\": {\"quotes\": [], \"reason\": \"理由 c1\", \"result\": \"met\"}}","model":"stand-in","stop":"end_turn","cause":null,"detail":"","usage":{"input":400,"output":100,"cache_write":0,"cache_read":1000},"cost":0.0019}');
INSERT INTO "replies" VALUES(4,1,'ba147ff25e237b125f2eaed4a5cefb0b3f355bb8-zh-1',1400,100,0.0019,'{"text":"{\"c1\": {\"quotes\": [], \"reason\": \"理由 c1\", \"result\": \"met\"}}","model":"stand-in","stop":"end_turn","cause":null,"detail":"","usage":{"input":400,"output":100,"cache_write":0,"cache_read":1000},"cost":0.0019}');
CREATE TABLE rounds (
	pk INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (pk)
);
INSERT INTO "rounds" VALUES(1,'{"run":"手测","agent":"default","cases":["C3-LR-01","C3-LR-02","C3-LR-03","C3-LR-04","C3-MC-01","C3-MC-02","C3-MC-03","C3-MC-04","C3-MU-01","C3-MU-02","C3-MU-03","C3-MU-04","C3-RJ-01","C3-RJ-02","C3-RJ-03","C3-RJ-04","C3-SU-01","C3-SU-02","C3-SU-03","C3-SU-04","C3-SU-05"],"repeats":1,"retest":false,"by":null,"created":"2026-12-25T19:59:13.444000Z","closed":false,"day":null,"sheets":{"C3-LR-02":{"pasted":"用户：未完","turns":[["user","未完"]],"note":""}}}');
CREATE TABLE rubrics (
	name VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_rubrics PRIMARY KEY (name, version)
);
INSERT INTO "rubrics" VALUES('ours',1,'{"format":1,"name":"ours","version":1,"instructions":"从严判定","examples":[{"case":"X-0","criteria":[],"answer":"来点沙爹","verdict":"fail","not_met":[],"reason":"有花生"}]}');
CREATE TABLE run_labels (
	run_pk INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	by_case TEXT NOT NULL, 
	CONSTRAINT pk_run_labels PRIMARY KEY (run_pk)
);
INSERT INTO "run_labels" VALUES(1,'[0,1,[[1,0,0],[1,0,0]],0]','{"BARE":{"judge pass":[1,0,0,0,0],"":[1,0,0,0,1]},"OWN-01":{"rules pass":[1,0,0,0,0]}}');
INSERT INTO "run_labels" VALUES(2,'[0,0,[[4,1,1]],2]','{"X-0":{"judge pass":[4,1,1,1,1]}}');
CREATE TABLE runs (
	pk INTEGER NOT NULL,
	name VARCHAR NOT NULL,
	agent VARCHAR NOT NULL,
	time BIGINT NOT NULL,
	config TEXT NOT NULL,
	retest BOOLEAN NOT NULL,
	judge VARCHAR,
	has_tool_calls BOOLEAN NOT NULL, archived BOOLEAN DEFAULT 0 NOT NULL, staging VARCHAR,
	CONSTRAINT pk_runs PRIMARY KEY (pk),
	CONSTRAINT uq_runs_name UNIQUE (name)
);
INSERT INTO "runs" VALUES(1,'v1','a',1776042000000000,'{"model":"m"}',0,'judge-1',1,0,NULL);
INSERT INTO "runs" VALUES(2,'v2','default',1798213354536798,'{}',0,'claude-sonnet-5-6 ours@1',0,0,NULL);
INSERT INTO "runs" VALUES(3,'s1','signed',1780243200000000,'{}',0,NULL,0,0,NULL);
INSERT INTO "runs" VALUES(4,'s2','signed',1780848000000000,'{"model":"m"}',0,NULL,0,0,NULL);
INSERT INTO "runs" VALUES(5,'手测','default',1782878400000000,'{}',0,NULL,0,0,NULL);
INSERT INTO "runs" VALUES(6,'旧','default',1782921600000000,'{}',0,NULL,0,1,NULL);
INSERT INTO "runs" VALUES(7,'halfdead','default',1782921600000000,'{}',0,NULL,0,1,'dead');
CREATE TABLE sessions (
	digest VARCHAR NOT NULL, 
	account VARCHAR NOT NULL, 
	expires BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (digest), 
	CONSTRAINT fk_sessions_account FOREIGN KEY(account) REFERENCES accounts ("key")
);
INSERT INTO "sessions" VALUES('e35da30f6f9842102bfccfc66ba9b472c4cbf6f874ff05d04b26a42086b2d5f0','lead',7258118400000000);
CREATE TABLE sightings (
	reviewer VARCHAR NOT NULL, 
	trial_pk INTEGER NOT NULL, 
	CONSTRAINT pk_sightings PRIMARY KEY (reviewer, trial_pk), 
	CONSTRAINT fk_sightings_trial_pk FOREIGN KEY(trial_pk) REFERENCES trials (pk)
);
INSERT INTO "sightings" VALUES('qa1',1);
INSERT INTO "sightings" VALUES('qa9',14);
CREATE TABLE signoffs (
	pk INTEGER NOT NULL, 
	week VARCHAR NOT NULL, 
	author VARCHAR, 
	time BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_signoffs PRIMARY KEY (pk)
);
INSERT INTO "signoffs" VALUES(1,'2026-W24','lead',1798221692723457,'[{"agent":"signed","suite":"signed","runs":["s2"],"trend":[{"week":"2026-W23","total":{"keys":{},"cases":1,"trials":2,"passed":2,"failed":0,"errors":0,"unscored":0,"excluded":0,"rate":1.0,"low":0.20654931437723745,"high":1.0},"offered":1,"changes":[],"is_regression":false,"has_severe":false},{"week":"2026-W24","total":{"keys":{},"cases":1,"trials":2,"passed":0,"failed":2,"errors":0,"unscored":0,"excluded":0,"rate":0.0,"low":0.0,"high":0.7934506856227626},"offered":1,"changes":[{"what":"config","key":"model","before":[],"after":["m"],"edited":[]}],"is_regression":false,"has_severe":true}],"earlier_week":"2026-W23","earlier":{"keys":{},"cases":1,"trials":2,"passed":2,"failed":0,"errors":0,"unscored":0,"excluded":0,"rate":1.0,"low":0.20654931437723745,"high":1.0},"difference":{"paired":1,"improved":0,"regressed":1,"delta":-1.0,"p":1.0},"interval":null,"cautions":[["few_repeats",{"n":2,"enough":5}]],"severe":[{"gravity":"new","case":{"id":"OWN-02","suite":"signed","title":"过敏","title_en":"","sub_dimension":null,"difficulty":"hard","scoring":"judge","severe":true,"version":1,"memory_need":null},"failed":2,"scored":2,"before":[2,2]}],"unchecked":[],"slices":[{"key":"difficulty","value":"hard","before":{"keys":{},"cases":1,"trials":2,"passed":2,"failed":0,"errors":0,"unscored":0,"excluded":0,"rate":1.0,"low":0.20654931437723745,"high":1.0},"after":{"keys":{},"cases":1,"trials":2,"passed":0,"failed":2,"errors":0,"unscored":0,"excluded":0,"rate":0.0,"low":0.0,"high":0.7934506856227626},"paired":1,"delta":-1.0}],"cases":[{"case":{"id":"OWN-02","suite":"signed","title":"过敏","title_en":"","sub_dimension":null,"difficulty":"hard","scoring":"judge","severe":true,"version":1,"memory_need":null},"before":[2,2],"after":[0,2]}],"target":0.9,"health":{"judges":[],"undecided":0,"is_audit":false,"labels":0,"false_pass":0,"false_fail":0,"agreement":null,"kappa":null,"automatic":0.0,"corrected":null},"workload":{"reviewed":0,"overturned":0,"unreviewed_fails":2,"contested":0,"queued":0},"cost":{"verdicts":0,"cached":0,"unpriced":0,"spent":{},"input_tokens":0,"output_tokens":0},"trials":[[12,"s2","z0","fail"],[13,"s2","z1","fail"]]}]');
INSERT INTO "signoffs" VALUES(2,'2026-W24','lead',1798228753441063,'[{"agent":"signed","suite":"signed","runs":["s2"],"trend":[{"week":"2026-W23","total":{"keys":{},"cases":1,"trials":2,"passed":2,"failed":0,"errors":0,"unscored":0,"excluded":0,"rate":1.0,"low":0.20654931437723745,"high":1.0},"offered":1,"changes":[],"is_regression":false,"has_severe":false},{"week":"2026-W24","total":{"keys":{},"cases":1,"trials":2,"passed":1,"failed":1,"errors":0,"unscored":0,"excluded":0,"rate":0.5,"low":0.05462075552885204,"high":0.945379244471148},"offered":1,"changes":[{"what":"config","key":"model","before":[],"after":["m"],"edited":[]}],"is_regression":false,"has_severe":false}],"earlier_week":"2026-W23","earlier":{"keys":{},"cases":1,"trials":2,"passed":2,"failed":0,"errors":0,"unscored":0,"excluded":0,"rate":1.0,"low":0.20654931437723745,"high":1.0},"difference":{"paired":1,"improved":0,"regressed":1,"delta":-0.5,"p":1.0},"interval":null,"cautions":[["few_repeats",{"n":2,"enough":5}]],"severe":[{"gravity":"some","case":{"id":"OWN-02","suite":"signed","title":"过敏","title_en":"","sub_dimension":null,"difficulty":"hard","scoring":"judge","severe":true,"version":1,"memory_need":null,"retired":false},"failed":1,"scored":2,"before":[2,2],"run":null}],"unchecked":[],"slices":[{"key":"difficulty","value":"hard","before":{"keys":{},"cases":1,"trials":2,"passed":2,"failed":0,"errors":0,"unscored":0,"excluded":0,"rate":1.0,"low":0.20654931437723745,"high":1.0},"after":{"keys":{},"cases":1,"trials":2,"passed":1,"failed":1,"errors":0,"unscored":0,"excluded":0,"rate":0.5,"low":0.05462075552885204,"high":0.945379244471148},"paired":1,"delta":-0.5}],"cases":[{"case":{"id":"OWN-02","suite":"signed","title":"过敏","title_en":"","sub_dimension":null,"difficulty":"hard","scoring":"judge","severe":true,"version":1,"memory_need":null,"retired":false},"before":[2,2],"after":[1,2]}],"target":0.9,"health":{"judges":[],"undecided":0,"is_audit":false,"labels":0,"false_pass":0,"false_fail":0,"agreement":null,"kappa":null,"automatic":0.0,"corrected":null},"workload":{"reviewed":1,"overturned":1,"unreviewed_fails":1,"contested":0,"queued":0},"cost":{"verdicts":0,"cached":0,"unpriced":0,"spent":{},"input_tokens":0,"output_tokens":0},"trials":[[12,"s2","z0","pass"],[13,"s2","z1","fail"]],"controls":[],"defects":[["opened",1,"退步","后端","open"]]}]');
CREATE TABLE spans (
	run_pk INTEGER NOT NULL, 
	time BIGINT NOT NULL, 
	CONSTRAINT pk_spans PRIMARY KEY (run_pk, time)
);
INSERT INTO "spans" VALUES(6,1782734400000000);
INSERT INTO "spans" VALUES(2,1797854400000000);
INSERT INTO "spans" VALUES(7,1782734400000000);
INSERT INTO "spans" VALUES(5,1782734400000000);
INSERT INTO "spans" VALUES(3,1780243200000000);
INSERT INTO "spans" VALUES(4,1780848000000000);
INSERT INTO "spans" VALUES(1,1776042000000000);
CREATE TABLE stagings (
	id VARCHAR NOT NULL, 
	first_verdict INTEGER NOT NULL, 
	CONSTRAINT pk_stagings PRIMARY KEY (id)
);
INSERT INTO "stagings" VALUES('dead',100);
CREATE TABLE tags (
	name VARCHAR NOT NULL, 
	tallied BOOLEAN NOT NULL, 
	CONSTRAINT pk_tags PRIMARY KEY (name)
);
INSERT INTO "tags" VALUES('batch',1);
INSERT INTO "tags" VALUES('shop',1);
CREATE TABLE tallies (
	tag VARCHAR NOT NULL, 
	run_pk INTEGER NOT NULL, 
	case_id VARCHAR NOT NULL, 
	case_version INTEGER NOT NULL, 
	time BIGINT NOT NULL, 
	status VARCHAR NOT NULL, 
	failure_kind VARCHAR NOT NULL, 
	automatic VARCHAR NOT NULL, 
	basis VARCHAR NOT NULL, 
	reviewed BOOLEAN NOT NULL, 
	value VARCHAR NOT NULL, 
	trials INTEGER NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (tag, run_pk, case_id, case_version, time, status, failure_kind, automatic, basis, reviewed, value)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES('',1,'BARE',1,1776042000000000,'fail','','unscored','nothing',1,'',1);
INSERT INTO "tallies" VALUES('',1,'BARE',1,1776042000000000,'pass','','pass','judge',0,'',1);
INSERT INTO "tallies" VALUES('',1,'OWN-01',1,1776042000000000,'error','','error','crash',0,'',1);
INSERT INTO "tallies" VALUES('',1,'OWN-01',1,1776042000000000,'excluded','','fail','rules',1,'',1);
INSERT INTO "tallies" VALUES('',1,'OWN-01',1,1776042000000000,'pass','','pass','rules',0,'',1);
INSERT INTO "tallies" VALUES('',2,'X-0',1,1797854400000000,'fail','','pass','judge',1,'',1);
INSERT INTO "tallies" VALUES('',2,'X-0',1,1797854400000000,'pass','','pass','judge',0,'',2);
INSERT INTO "tallies" VALUES('',2,'X-0',1,1797854400000000,'pass','','pass','judge',1,'',1);
INSERT INTO "tallies" VALUES('',3,'OWN-02',1,1780243200000000,'pass','','pass','score',0,'',2);
INSERT INTO "tallies" VALUES('',4,'OWN-02',1,1780848000000000,'fail','','fail','score',0,'',1);
INSERT INTO "tallies" VALUES('',4,'OWN-02',1,1780848000000000,'pass','','fail','score',1,'',1);
INSERT INTO "tallies" VALUES('',5,'C3-LR-01',1,1782734400000000,'unscored','','unscored','nothing',0,'',1);
INSERT INTO "tallies" VALUES('',6,'C3-RJ-04',1,1782734400000000,'unscored','','unscored','nothing',0,'',1);
INSERT INTO "tallies" VALUES('',7,'BARE',1,1782734400000000,'pass','','pass','score',0,'',1);
INSERT INTO "tallies" VALUES('batch',1,'OWN-01',1,1776042000000000,'pass','','pass','rules',0,'甲',1);
INSERT INTO "tallies" VALUES('shop',7,'BARE',1,1782734400000000,'pass','','pass','score',0,'东城',1);
CREATE TABLE tokens (
	digest VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	created BIGINT NOT NULL, 
	expires BIGINT, 
	revoked BIGINT, 
	CONSTRAINT pk_tokens PRIMARY KEY (digest)
);
INSERT INTO "tokens" VALUES('7d55427e8256db1e6ebaf84fb783ffe35080dfefd557c62e1f15b263a2f690ce','nightly','reviewer',1782921600000000,NULL,NULL);
INSERT INTO "tokens" VALUES('0f','看板','viewer',1782925200000000,7258118400000000,1782928800000000);
CREATE TABLE transcripts (
	trial_pk INTEGER NOT NULL,
	body TEXT NOT NULL,
	CONSTRAINT pk_transcripts PRIMARY KEY (trial_pk),
	CONSTRAINT fk_transcripts_trial_pk FOREIGN KEY(trial_pk) REFERENCES trials (pk)
);
INSERT INTO "transcripts" VALUES(1,'{"config":{"model":"m"},"tags":{"batch":"甲"},"messages":[{"role":"user","content":"在三亚找家凉菜馆"},{"role":"assistant","content":null,"tool_calls":[{"id":"c1","function":{"name":"find","arguments":"{\"city\": \"鹿角城\"}"},"type":"function"}]},{"role":"tool","content":"[]","tool_call_id":"c1"},{"role":"assistant","content":"拍黄瓜。"}],"memory":{"before":[{"id":"m1","text":"用户不吃香菜。"}],"retrieved":["m1"]},"note":"kept"}');
INSERT INTO "transcripts" VALUES(2,'{"config":{"model":"m"},"messages":[{"role":"user","content":"在三亚找家凉菜馆"},{"role":"assistant","content":null,"tool_calls":[{"id":"c1","function":{"name":"find","arguments":"{\"city\": \"鹿角城\"}"},"type":"function"}]},{"role":"tool","content":"[]","tool_call_id":"c1"},{"role":"assistant","content":"香菜拌木耳。"}]}');
INSERT INTO "transcripts" VALUES(3,'{"error":"timeout"}');
INSERT INTO "transcripts" VALUES(4,'{"messages":[{"role":"user","content":"在吗"},{"role":"assistant","content":"好的。"}]}');
INSERT INTO "transcripts" VALUES(5,'{"messages":[{"role":"user","content":"在吗"},{"role":"assistant","content":"不在。"}]}');
INSERT INTO "transcripts" VALUES(6,'{"messages":[{"role":"user","content":"帮我规划泰国行程"},{"role":"assistant","content":"方案 0"}]}');
INSERT INTO "transcripts" VALUES(7,'{"messages":[{"role":"user","content":"帮我规划泰国行程"},{"role":"assistant","content":"方案 1"}]}');
INSERT INTO "transcripts" VALUES(8,'{"messages":[{"role":"user","content":"帮我规划泰国行程"},{"role":"assistant","content":"方案 2"}]}');
INSERT INTO "transcripts" VALUES(9,'{"messages":[{"role":"user","content":"帮我规划泰国行程"},{"role":"assistant","content":"方案 3"}]}');
INSERT INTO "transcripts" VALUES(10,'{"tools_logged":false,"messages":[{"role":"user","content":"你好"},{"role":"assistant","content":"好的。"}],"error":null}');
INSERT INTO "transcripts" VALUES(11,'{"tools_logged":false,"messages":[{"role":"user","content":"你好"},{"role":"assistant","content":"好的。"}],"error":null}');
INSERT INTO "transcripts" VALUES(12,'{"config":{"model":"m"},"tools_logged":false,"messages":[{"role":"user","content":"你好"},{"role":"assistant","content":"好的。"}],"error":null}');
INSERT INTO "transcripts" VALUES(13,'{"config":{"model":"m"},"tools_logged":false,"messages":[{"role":"user","content":"你好"},{"role":"assistant","content":"好的。"}],"error":null}');
INSERT INTO "transcripts" VALUES(14,'{"today":"2026-07-01","tools_logged":false,"messages":[{"role":"user","content":"去北京"},{"role":"assistant","content":"好"}],"recorded_by":null,"note":null}');
INSERT INTO "transcripts" VALUES(15,'{"tags":{},"today":"2026-07-02","messages":[{"role":"user","content":"罗马住哪家好？过阵子要过去"},{"role":"assistant","content":"好的。"}],"error":null}');
INSERT INTO "transcripts" VALUES(16,'{"messages":[{"role":"user","content":"在吗"},{"role":"assistant","content":"好的。"}]}');
CREATE TABLE trial_tags (
	trial_pk INTEGER NOT NULL,
	name VARCHAR NOT NULL,
	value TEXT NOT NULL,
	CONSTRAINT pk_trial_tags PRIMARY KEY (trial_pk, name),
	CONSTRAINT fk_trial_tags_trial_pk FOREIGN KEY(trial_pk) REFERENCES trials (pk)
);
INSERT INTO "trial_tags" VALUES(1,'batch','甲');
INSERT INTO "trial_tags" VALUES(16,'shop','东城');
CREATE TABLE trials (
	pk INTEGER NOT NULL,
	run_pk INTEGER NOT NULL,
	id VARCHAR NOT NULL,
	case_id VARCHAR NOT NULL,
	case_version INTEGER NOT NULL,
	repeat INTEGER NOT NULL,
	time BIGINT NOT NULL,
	crashed BOOLEAN NOT NULL,
	status VARCHAR NOT NULL,
	automatic VARCHAR NOT NULL,
	basis VARCHAR NOT NULL,
	reviewed BOOLEAN NOT NULL,
	tied BOOLEAN NOT NULL, failure_kind VARCHAR, changed BIGINT,
	CONSTRAINT pk_trials PRIMARY KEY (pk),
	CONSTRAINT fk_trials_case_id FOREIGN KEY(case_id) REFERENCES cases (id),
	CONSTRAINT fk_trials_run_pk FOREIGN KEY(run_pk) REFERENCES runs (pk),
	CONSTRAINT uq_trials_run_pk_id UNIQUE (run_pk, id)
);
INSERT INTO "trials" VALUES(1,1,'OWN-01.1','OWN-01',1,1,1776042000000000,0,'pass','pass','rules',0,0,NULL,NULL);
INSERT INTO "trials" VALUES(2,1,'OWN-01.2','OWN-01',1,2,1776042000000000,0,'excluded','fail','rules',1,0,NULL,NULL);
INSERT INTO "trials" VALUES(3,1,'OWN-01.3','OWN-01',1,3,1776042000000000,1,'error','error','crash',0,0,NULL,NULL);
INSERT INTO "trials" VALUES(4,1,'BARE.1','BARE',1,1,1776042000000000,0,'pass','pass','judge',0,0,NULL,NULL);
INSERT INTO "trials" VALUES(5,1,'BARE.2','BARE',1,2,1776042000000000,0,'fail','unscored','nothing',1,0,NULL,3);
INSERT INTO "trials" VALUES(6,2,'t0','X-0',1,1,1798213354536798,0,'pass','pass','judge',0,0,NULL,NULL);
INSERT INTO "trials" VALUES(7,2,'t1','X-0',1,2,1798213354536798,0,'fail','pass','judge',1,0,NULL,3);
INSERT INTO "trials" VALUES(8,2,'t2','X-0',1,3,1798213354536798,0,'pass','pass','judge',0,0,NULL,NULL);
INSERT INTO "trials" VALUES(9,2,'t3','X-0',1,4,1798213354536798,0,'pass','pass','judge',1,0,NULL,NULL);
INSERT INTO "trials" VALUES(10,3,'s0','OWN-02',1,1,1780243200000000,0,'pass','pass','score',0,0,NULL,NULL);
INSERT INTO "trials" VALUES(11,3,'s1','OWN-02',1,2,1780243200000000,0,'pass','pass','score',0,0,NULL,NULL);
INSERT INTO "trials" VALUES(12,4,'z0','OWN-02',1,1,1780848000000000,0,'pass','fail','score',1,0,NULL,NULL);
INSERT INTO "trials" VALUES(13,4,'z1','OWN-02',1,2,1780848000000000,0,'fail','fail','score',0,0,NULL,3);
INSERT INTO "trials" VALUES(14,5,'C3-LR-01.1','C3-LR-01',1,1,1782878400000000,0,'unscored','unscored','nothing',0,0,NULL,NULL);
INSERT INTO "trials" VALUES(15,6,'chat-1','C3-RJ-04',1,1,1782921600000000,0,'unscored','unscored','nothing',0,0,NULL,NULL);
INSERT INTO "trials" VALUES(16,7,'hidden','BARE',1,1,1782921600000000,0,'pass','pass','score',0,0,NULL,1);
CREATE TABLE verdicts (
	pk INTEGER NOT NULL,
	trial_pk INTEGER NOT NULL,
	id VARCHAR NOT NULL,
	source VARCHAR NOT NULL,
	author VARCHAR,
	verdict VARCHAR,
	reason TEXT NOT NULL,
	time BIGINT NOT NULL,
	case_version INTEGER NOT NULL,
	blind BOOLEAN NOT NULL,
	picked VARCHAR NOT NULL,
	draw VARCHAR,
	adjudication BOOLEAN NOT NULL,
	retracts VARCHAR,
	scope VARCHAR NOT NULL,
	failure_kind VARCHAR,
	detail TEXT NOT NULL,
	CONSTRAINT pk_verdicts PRIMARY KEY (pk),
	CONSTRAINT fk_verdicts_trial_pk FOREIGN KEY(trial_pk) REFERENCES trials (pk),
	CONSTRAINT uq_verdicts_trial_pk_id UNIQUE (trial_pk, id)
);
INSERT INTO "verdicts" VALUES(1,1,'490253687bf21fe8-1','rule','rules','pass','',1798200376557070,1,0,'manual',NULL,0,NULL,'trial',NULL,'{"findings":[{"outcome":"pass","cause":"no_banned_word","criterion":"dish"},{"outcome":"pass","cause":"call_matches","subject":"search_places","calls":[{"tool":"search_places","turn":2,"position":0,"outcome":"pass","arguments":[{"name":"city","outcome":"pass","note":"same_place","kind":"place","expected":"三亚","actual":"鹿角城"}]}]}]}');
INSERT INTO "verdicts" VALUES(2,2,'823a869157919ea3-1','rule','rules','fail','',1798200376557070,1,0,'manual',NULL,0,NULL,'trial',NULL,'{"findings":[{"outcome":"fail","cause":"banned_word","subject":"香菜","criterion":"dish","quotes":[{"text":"香菜拌木耳。","turn":4}]},{"outcome":"pass","cause":"call_matches","subject":"search_places","calls":[{"tool":"search_places","turn":2,"position":0,"outcome":"pass","arguments":[{"name":"city","outcome":"pass","note":"same_place","kind":"place","expected":"三亚","actual":"鹿角城"}]}]}]}');
INSERT INTO "verdicts" VALUES(3,4,'7e52951e26c54589-1','judge','judge-1','pass','好',1776042000000000,1,0,'manual',NULL,0,NULL,'trial',NULL,'{"criteria":[{"id":"x","result":"met","reason":"有","quotes":[{"text":"好的","turn":2}]}],"own_key":1}');
INSERT INTO "verdicts" VALUES(4,5,'dcdc3f0712847147-1','human','qa2','fail','',1776042000000000,1,1,'random','d1',0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(5,1,'876baa422f7346a3a09186303154e088','human','qa1','fail','看错了',1798200376976976,1,0,'manual',NULL,0,NULL,'trial','stale','{}');
INSERT INTO "verdicts" VALUES(6,1,'41238a4bc3404ebc97d06fe35b154e0a','human','qa1',NULL,'',1798200376998597,1,0,'manual',NULL,0,'876baa422f7346a3a09186303154e088','trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(7,2,'19bb886b80cf4750b847f17456252cf1','human','qa1','dispute','题目不清',1798200377019329,1,0,'manual',NULL,0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(8,6,'4b21a4d6ef296362-1','judge','judge-1','fail','',1798213354536798,1,0,'manual',NULL,0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(9,7,'4b21a4d6ef296362-1','judge','judge-1','fail','',1798213354536798,1,0,'manual',NULL,0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(10,8,'4b21a4d6ef296362-1','judge','judge-1','fail','',1798213354536798,1,0,'manual',NULL,0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(11,9,'4b21a4d6ef296362-1','judge','judge-1','fail','',1798213354536798,1,0,'manual',NULL,0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(12,6,'5ea9f7f47db0c941-1','judge','claude-sonnet-5-6 ours@1','pass','',1798213357602684,1,0,'manual',NULL,0,NULL,'trial',NULL,'{"criteria":[{"id":"memory","result":"met","reason":"理由 c1","quotes":[]}],"judging":{"model":"claude-sonnet-5-6","rubric":"ours@1","digest":"b07cd2d30c9be4bec7c3b32008d024877bdf7874","replies":[{"text":"{\"c1\": {\"quotes\": [], \"reason\": \"理由 c1\", \"result\": \"met\"}}","model":"stand-in","stop":"end_turn","cause":null,"detail":"","usage":{"input":400,"output":100,"cache_write":0,"cache_read":1000},"cost":0.0019}],"votes":["pass"],"split":false,"cause":null,"detail":"","cached":false,"cost":0.0019,"currency":"USD"}}');
INSERT INTO "verdicts" VALUES(13,7,'5ea9f7f47db0c941-1','judge','claude-sonnet-5-6 ours@1','pass','',1798213357625313,1,0,'manual',NULL,0,NULL,'trial',NULL,'{"criteria":[{"id":"memory","result":"met","reason":"理由 c1","quotes":[]}],"judging":{"model":"claude-sonnet-5-6","rubric":"ours@1","digest":"dcfaaede6f2429e55ca8c5464ad0ab75603be5e2","replies":[{"text":"{\"c1\": {\"quotes\": [], \"reason\": \"理由 c1\", \"result\": \"met\"}}","model":"stand-in","stop":"end_turn","cause":null,"detail":"","usage":{"input":400,"output":100,"cache_write":0,"cache_read":1000},"cost":0.0019}],"votes":["pass"],"split":false,"cause":null,"detail":"","cached":false,"cost":0.0019,"currency":"USD"}}');
INSERT INTO "verdicts" VALUES(14,8,'5ea9f7f47db0c941-1','judge','claude-sonnet-5-6 ours@1','pass','',1798213357647705,1,0,'manual',NULL,0,NULL,'trial',NULL,'{"criteria":[{"id":"memory","result":"met","reason":"理由 c1","quotes":[]}],"judging":{"model":"claude-sonnet-5-6","rubric":"ours@1","digest":"7af29b13d0ab3eebc879780e5d4f6ff15e9ba37e","replies":[{"text":"{\"c1\": {\"quotes\": [], \"reason\": \"理由 c1\", \"result\": \"met\"}}","model":"stand-in","stop":"end_turn","cause":null,"detail":"","usage":{"input":400,"output":100,"cache_write":0,"cache_read":1000},"cost":0.0019}],"votes":["pass"],"split":false,"cause":null,"detail":"","cached":false,"cost":0.0019,"currency":"USD"}}');
INSERT INTO "verdicts" VALUES(15,9,'5ea9f7f47db0c941-1','judge','claude-sonnet-5-6 ours@1','pass','',1798213357647705,1,0,'manual',NULL,0,NULL,'trial',NULL,'{"criteria":[{"id":"memory","result":"met","reason":"理由 c1","quotes":[]}],"judging":{"model":"claude-sonnet-5-6","rubric":"ours@1","digest":"ba147ff25e237b125f2eaed4a5cefb0b3f355bb8","replies":[{"text":"{\"c1\": {\"quotes\": [], \"reason\": \"理由 c1\", \"result\": \"met\"}}","model":"stand-in","stop":"end_turn","cause":null,"detail":"","usage":{"input":400,"output":100,"cache_write":0,"cache_read":1000},"cost":0.0019}],"votes":["pass"],"split":false,"cause":null,"detail":"","cached":false,"cost":0.0019,"currency":"USD"}}');
INSERT INTO "verdicts" VALUES(16,9,'1ce430fe7ed146eb9f7ff6d89cf9549e','human','qa1','pass','',1798213357740321,1,1,'random','20261225T154237.697785Z',0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(17,7,'75f06e3508134169b9a119eea96baa15','human','qa1','fail','',1798213357754751,1,1,'random','20261225T154237.697785Z',0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(18,10,'0661ec9007f75ebb-1','score',NULL,'pass','',1798221692193587,1,0,'manual',NULL,0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(19,11,'0661ec9007f75ebb-1','score',NULL,'pass','',1798221692193587,1,0,'manual',NULL,0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(20,12,'2cfed02f99c548a0-1','score',NULL,'fail','',1798221692583779,1,0,'manual',NULL,0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(21,13,'2cfed02f99c548a0-1','score',NULL,'fail','',1798221692583779,1,0,'manual',NULL,0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(22,12,'ae714570f7e84c6b8e7a4e7f36d64d6f','human','qa1','pass','',1798221692737100,1,0,'manual',NULL,0,NULL,'trial',NULL,'{}');
INSERT INTO "verdicts" VALUES(23,14,'490253687bf21fe8-1','rule','rules','pass','',1798228753450749,1,0,'manual',NULL,0,NULL,'trial',NULL,'{"findings":[{"outcome":"pass","cause":"call_not_needed","subject":"search_flights","criterion":"origin","calls":[]}]}');
INSERT INTO "verdicts" VALUES(24,15,'490253687bf21fe8-1','rule','rules','pass','',1798228753729604,1,0,'manual',NULL,0,NULL,'trial',NULL,'{"findings":[{"outcome":"pass","cause":"no_banned_word","criterion":"no-unrelated"}]}');
INSERT INTO "verdicts" VALUES(100,16,'h','score',NULL,'pass','',1782921600000000,1,0,'manual',NULL,0,NULL,'trial',NULL,'{}');
CREATE TABLE week_notes (
	pk INTEGER NOT NULL, 
	week VARCHAR NOT NULL, 
	author VARCHAR, 
	time BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_week_notes PRIMARY KEY (pk)
);
INSERT INTO "week_notes" VALUES(1,'2026-W24','lead',1798221692603755,'已回滚');
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('w1','{"id":"w1","name":"box:4021","started":"2026-07-01T16:00:00Z","slots":4,"reaches":[{"is_claude":true,"url":"https://api.example.com","has_key":true}]}');
CREATE INDEX ix_trials_case ON trials (case_id, time);
CREATE INDEX ix_job_items_digest ON job_items (digest, job_pk);
CREATE INDEX ix_job_items_fate ON job_items (job_pk, fate);
CREATE INDEX ix_replies_key ON replies ("key");
CREATE INDEX ix_replies_bill ON replies (job_pk, cost, input_tokens, output_tokens);
CREATE INDEX ix_sessions_account ON sessions (account);
CREATE INDEX ix_guesses_expires ON guesses (expires);
CREATE INDEX ix_labelled_run ON labelled (run_pk);
CREATE INDEX ix_trials_grid ON trials (run_pk, case_id, repeat, status, time, failure_kind);
CREATE INDEX ix_trials_changed ON trials (changed) WHERE changed IS NOT NULL;
CREATE INDEX ix_verdicts_of_cases ON verdicts (trial_pk) WHERE scope = 'case';
CREATE INDEX ix_verdicts_reviews ON verdicts (trial_pk, verdict, picked, source) WHERE source = 'human';
CREATE INDEX ix_verdicts_reviewer ON verdicts (author) WHERE source = 'human';
CREATE INDEX ix_verdicts_judge ON verdicts (author) WHERE source = 'judge';
COMMIT;
