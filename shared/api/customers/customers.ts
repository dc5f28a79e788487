import { coerce, type Infer, integer, object, partial, refine, string } from 'superstruct';
import { POSTCODE_ERROR, readCountry, readPostcode } from '../../text/address.ts';
import { cleanText } from '../../text/clean.ts';
import { fullName } from '../../text/names.ts';
import { isPrintable } from '../../text/script.ts';
import { Country } from '../address.ts';
import { endpoint } from '../endpoint.ts';
import { ById, EmailOrBlank, PhoneOrBlank, text } from '../fields.ts';

export const CustomerFields = object({
  first_name: string(),
  last_name: string(),
  company: string(),
  email: string(),
  phone_number: string(),
  street_name: string(),
  house_number: string(),
  postcode: string(),
  place: string(),
  country: string(),
});
export type CustomerFields = Infer<typeof CustomerFields>;

export const Customer = object({ id: integer(), ...CustomerFields.schema });
export type Customer = Infer<typeof Customer>;

export const NO_CUSTOMER: CustomerFields = {
  first_name: '',
  last_name: '',
  company: '',
  email: '',
  phone_number: '',
  street_name: '',
  house_number: '',
  postcode: '',
  place: '',
  country: 'NL',
};

const PostcodeOrBlank = coerce(
  refine(string(), 'field', (typed) => typed === '' || readPostcode(typed) !== null || POSTCODE_ERROR),
  string(),
  (typed) => readPostcode(typed) ?? cleanText(typed),
);

/** Unlike `Country` it has no default, so that a change which leaves it out keeps it. */
const GivenCountry = coerce(
  refine(string(), 'field', (code) => Country.validate(code)[0]?.failures()[0]?.message ?? true),
  string(),
  (typed) => readCountry(typed) ?? typed,
);

/** Each may be left out or blank; what is filled in must be valid. */
export const CustomerChanges = partial(
  object({
    first_name: text(100),
    last_name: text(100),
    company: text(100),
    email: EmailOrBlank,
    phone_number: PhoneOrBlank,
    street_name: text(100),
    house_number: text(20),
    postcode: PostcodeOrBlank,
    place: text(100),
    country: GivenCountry,
  }),
);
export type CustomerChanges = Infer<typeof CustomerChanges>;

export function customerName(customer: Pick<CustomerFields, 'first_name' | 'last_name' | 'company'>): string {
  return fullName(customer) || customer.company;
}

/** A name that a PDF cannot show gives way to the one that the customer signed under. */
export function printedCustomer<C extends CustomerFields>(customer: C, signer: string): C {
  return isPrintable(customerName(customer))
    ? customer
    : { ...customer, first_name: '', last_name: signer, company: '' };
}

export const getCustomer = endpoint({
  method: 'GET',
  path: '/api/customer/:id',
  summary: 'One customer of the company',
  access: 'customers',
  input: ById,
  output: Customer,
});
