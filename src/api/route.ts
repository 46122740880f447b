import type { Request, Response } from 'express';
import type { z } from 'zod';
import type { Desk } from '../dispatch/desk.js';
import type { Parts } from '../domain/service.js';
import type { Role, User } from '../domain/user.js';
import type { IndexedRetriever } from '../knowledge/retriever.js';
import type { Once } from '../store/idempotency.js';

/** The settings that govern logging in and signing. */
export interface Access {
  /** Where browsers reach the service, if not at the address that it listens on. */
  publicUrl: string | null;
  /** How many proxies stand in front. */
  proxies: number;
  sessionHours: number;
  selfSigning: boolean;
}

export interface Services extends Desk {
  access: Access;
  /** Throws if this caller has used up its requests for now. */
  throttle: (user: User, request: Request, response: Response) => Promise<void>;
  /** In Prometheus's text format. */
  metrics: () => Promise<string>;
  retriever: IndexedRetriever;
  parts: Parts;
  /** Keys that act as the admin and are held in memory only: CPIR_ADMIN_KEY, and the local command line's. */
  adminKeys: string[];
  /** Aborts when the server begins to close, so that waits and streams end. */
  closing: AbortSignal;
}

export interface Uploaded {
  name: string;
  bytes: Buffer;
}

/** A request that has been authenticated and validated. */
export interface Call<Query = unknown, Body = unknown, Form = unknown> {
  services: Services;
  user: User;
  /** The `:id` in the path. */
  id: string;
  query: Query;
  /** A route that takes both JSON and files gets exactly one of these. */
  body: Body;
  upload: { files: Uploaded[]; fields: Form } | null;
  /** The Idempotency-Key, if one was sent. */
  once: () => Once | undefined;
  /** Aborts when the client leaves or the server closes. */
  signal: AbortSignal;
  request: Request;
  response: Response;
}

/** A JSON reply's schema, or the media types of any other. */
export type Replies = Record<number, { description: string; json?: z.ZodType; types?: string[] }>;

/** One entry gives a route its validation, its access check and its part of the OpenAPI document. */
export interface Route<Query = unknown, Body = unknown, Form = unknown> {
  method: 'get' | 'post' | 'patch' | 'put' | 'delete';
  path: string;
  /** The OpenAPI operationId. */
  name: string;
  summary: string;
  /** The least role that may call it. A public route has no `user`. */
  access: Role | 'public';
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** The fields that may come beside `file` in a multipart upload. */
  form?: z.ZodType<Form>;
  manyFiles?: boolean;
  /** In place of the usual limit on a JSON body. */
  maxBodyBytes?: number;
  idempotent?: boolean;
  replies: Replies;
  /** Returns the JSON reply, or nothing if it has written the response itself. */
  handle(call: Call<Query, Body, Form>): unknown;
}

export const route = <Query, Body, Form>(definition: Route<Query, Body, Form>) => definition as Route;
