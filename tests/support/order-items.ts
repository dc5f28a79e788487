/** A cart line as one of the `items` of `order/create`. */
export function toOrderItem(line) {
  const answers = Object.entries(line.answers).map(([featureCode, value]) =>
    typeof value === 'number' ? { featureCode, value } : { featureCode, value, optionCode: value },
  );
  return {
    id: line.id,
    product_type: line.product,
    price: line.purchase_cents === null ? null : line.purchase_cents / 100,
    reference: line.reference,
    remark: line.remark,
    quantity: line.quantity,
    options: line.part?.length_mm ? [{ title: 'Lengte', value: line.part.length_mm }] : answers,
    part_id: line.part?.code,
  };
}
