import { Form } from 'antd';
import type { NewDigestAttestation } from '#generated/types';
import { DigestPicker } from '../digests';

/** Fills the digest form from a file that stays on the user's computer. */
export function DigestFiller() {
  const form = Form.useFormInstance<Partial<NewDigestAttestation>>();
  return (
    <Form.Item>
      <DigestPicker
        onChange={(result) => {
          const { name, fileName } = form.getFieldsValue();
          const isOwnName = name && name !== fileName;
          form.setFieldsValue({
            sha256: result?.sha256,
            sm3: result?.sm3,
            fileName: result?.fileName,
            name: isOwnName ? name : result?.fileName,
          });
        }}
      />
    </Form.Item>
  );
}
