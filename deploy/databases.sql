-- Run once, when PostgreSQL's volume is new. Temporal's role cannot read CPIR's database, which holds the copy.
\getenv cpir_password POSTGRES_CPIR_PASSWORD
\getenv temporal_password POSTGRES_TEMPORAL_PASSWORD

create role cpir login password :'cpir_password';
create role temporal login password :'temporal_password';

create database cpir owner cpir;
create database temporal owner temporal;
create database temporal_visibility owner temporal;
revoke all on database cpir, temporal, temporal_visibility from public;
