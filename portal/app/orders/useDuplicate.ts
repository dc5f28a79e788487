import { duplicateOrder } from '../../../shared/api/orders/orders.ts';
import { refreshCart } from '../cart/stores.ts';
import { api } from '../core/api.ts';
import { navigate } from '../core/router.ts';
import { toast } from '../kit/toast.tsx';
import { type Action, useAction } from '../kit/useAction.ts';
import { texts } from './texts.ts';

/** Copies an order into the cart, and goes there. */
export function useDuplicate(id: number): Action<void> {
  return useAction(
    async (_, options) => {
      await api(duplicateOrder, { id }, options);
      await refreshCart();
      toast.success(texts.duplicated);
      navigate('/winkelwagen');
    },
    toast.error,
    `duplicate order ${id}`,
  );
}
