BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
	search_text TEXT NOT NULL,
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
简单');
INSERT INTO "cases" VALUES('BARE',1,'bare','imported','','',NULL,NULL,'judge',0,'bare
imported');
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
INSERT INTO "job_items" VALUES(1,1,4,NULL,'b07cd2d30c9be4bec7c3b32008d024877bdf7874','judged',NULL,'');
CREATE TABLE jobs (
	pk INTEGER NOT NULL, 
	state VARCHAR NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_jobs PRIMARY KEY (pk)
);
INSERT INTO "jobs" VALUES(1,'done','{"order":{"judge":{"model":"claude-sonnet-5-6","rubric":"ours@1","votes":1,"effort":null,"temperature":null},"language":"zh","where":{"run":["v1"]},"scope":"needed","route":"direct","base_url":"http://127.0.0.1:35027","adopt":false,"by":null,"max_tokens":8192,"max_cost":null,"concurrency":8,"rate":null,"timeout":300.0},"price":{"input":2.0,"output":10.0,"cache_write":2.5,"cache_read":0.1,"batch":0.5,"currency":"USD","up_to":null,"context":null},"runs":["v1"],"up_to_date":0,"created":"2026-12-25T15:42:34.619391Z","stop":null,"workflow":null}');
CREATE TABLE preferences (
	name VARCHAR NOT NULL,
	value TEXT NOT NULL,
	CONSTRAINT pk_preferences PRIMARY KEY (name)
);
INSERT INTO "preferences" VALUES('id','7b5463c49e264af0985691af9939ed5d');
INSERT INTO "preferences" VALUES('tool_map','{"find":{"tool":"search_places","params":{}}}');
INSERT INTO "preferences" VALUES('aliases','{"places":{"三亚":["鹿角城"]},"cabins":{}}');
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
CREATE TABLE rubrics (
	name VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_rubrics PRIMARY KEY (name, version)
);
INSERT INTO "rubrics" VALUES('ours',1,'{"format":1,"name":"ours","version":1,"instructions":"从严判定","examples":[{"case":"X-0","criteria":[],"answer":"来点沙爹","verdict":"fail","not_met":[],"reason":"有花生"}]}');
CREATE TABLE runs (
	pk INTEGER NOT NULL,
	name VARCHAR NOT NULL,
	agent VARCHAR NOT NULL,
	time BIGINT NOT NULL,
	config TEXT NOT NULL,
	retest BOOLEAN NOT NULL,
	judge VARCHAR,
	has_tool_calls BOOLEAN NOT NULL,
	CONSTRAINT pk_runs PRIMARY KEY (pk),
	CONSTRAINT uq_runs_name UNIQUE (name)
);
INSERT INTO "runs" VALUES(1,'v1','a',1776042000000000,'{"model":"m"}',0,'judge-1',1);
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
CREATE TABLE trial_tags (
	trial_pk INTEGER NOT NULL,
	name VARCHAR NOT NULL,
	value TEXT NOT NULL,
	CONSTRAINT pk_trial_tags PRIMARY KEY (trial_pk, name),
	CONSTRAINT fk_trial_tags_trial_pk FOREIGN KEY(trial_pk) REFERENCES trials (pk)
);
INSERT INTO "trial_tags" VALUES(1,'batch','甲');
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
	tied BOOLEAN NOT NULL,
	CONSTRAINT pk_trials PRIMARY KEY (pk),
	CONSTRAINT fk_trials_case_id FOREIGN KEY(case_id) REFERENCES cases (id),
	CONSTRAINT fk_trials_run_pk FOREIGN KEY(run_pk) REFERENCES runs (pk),
	CONSTRAINT uq_trials_run_pk_id UNIQUE (run_pk, id)
);
INSERT INTO "trials" VALUES(1,1,'OWN-01.1','OWN-01',1,1,1776042000000000,0,'pass','pass','rules',0,0);
INSERT INTO "trials" VALUES(2,1,'OWN-01.2','OWN-01',1,2,1776042000000000,0,'excluded','fail','rules',1,0);
INSERT INTO "trials" VALUES(3,1,'OWN-01.3','OWN-01',1,3,1776042000000000,1,'error','error','crash',0,0);
INSERT INTO "trials" VALUES(4,1,'BARE.1','BARE',1,1,1776042000000000,0,'pass','pass','judge',0,0);
INSERT INTO "trials" VALUES(5,1,'BARE.2','BARE',1,2,1776042000000000,0,'fail','unscored','nothing',1,0);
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
CREATE INDEX ix_trials_case ON trials (case_id, time);
CREATE INDEX ix_trials_figures ON trials (run_pk, case_id, status, time, reviewed);
CREATE INDEX ix_verdicts_scope ON verdicts (scope);
CREATE INDEX ix_verdicts_author ON verdicts (author);
CREATE INDEX ix_job_items_digest ON job_items (digest, job_pk);
CREATE INDEX ix_job_items_fate ON job_items (job_pk, fate);
CREATE INDEX ix_replies_key ON replies ("key");
CREATE INDEX ix_replies_bill ON replies (job_pk, cost, input_tokens, output_tokens);
COMMIT;
