const PLAIN_DECIMAL = /^([+-]?)(\d*)\.?(\d*)$/;

/** Multiplies a plain decimal by ten to the power of `places`, exactly. Other text comes back as it is. */
export function shiftDecimal(value: string, places: number): string {
  const [, sign, whole = '', decimals = ''] = PLAIN_DECIMAL.exec(value) ?? [];
  if (!whole && !decimals) return value;

  const point = whole.length + places;
  const digits = point < 0 ? '0'.repeat(-point) + whole + decimals : (whole + decimals).padEnd(point, '0');
  const cut = Math.max(point, 0);
  let start = 0;
  let end = digits.length;
  while (start < cut && digits[start] === '0') start++;
  while (end > cut && digits[end - 1] === '0') end--;

  const size = (digits.slice(start, cut) || '0') + (end > cut ? `.${digits.slice(cut, end)}` : '');
  return sign === '-' && size !== '0' ? `-${size}` : size;
}
