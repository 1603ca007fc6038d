import { health } from '@/lib/http/endpoints/health';
import { route } from '@/lib/http/route';
import { checkHealth } from '@/lib/runtime/health';

export const GET = route(health, checkHealth);
