import { Router } from 'express';

export const pages = () => Router();
