import { health } from '@/lib/contract/endpoints/health';
import { route } from '@/lib/http/route';
import { checkHealth } from '@/lib/store/health';

export const GET = route(health, checkHealth);
